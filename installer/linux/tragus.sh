#!/bin/sh
# Starts Tragus on its bundled Java, from wherever this file is linked.
set -eu

# In a locale without UTF-8, Java cannot open a file whose name has accents or Korean letters.
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
  export LC_ALL=C.UTF-8
fi

# Tragus shares out the work itself, and threads that OpenBLAS started would only spin.
export OPENBLAS_NUM_THREADS=1

if [ -n "${TRAGUS_OPTS:-}" ]; then
  export _JAVA_OPTIONS="$TRAGUS_OPTS"
fi

exec "$(dirname "$(readlink -f "$0")")/tragus-bin" "$@"
