/** Reads manifests, sigsets and folders as lists of files and people. */
@NullMarked
package tragus.io.manifest;

import org.jspecify.annotations.NullMarked;
