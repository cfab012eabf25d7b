/** Writes files whole or not at all, and reads and writes the zip formats. */
@NullMarked
package tragus.store.files;

import org.jspecify.annotations.NullMarked;
