/** Turns manifests, folders and file names into lists of whose file is what. */
@NullMarked
package tragus.inputs;

import org.jspecify.annotations.NullMarked;
