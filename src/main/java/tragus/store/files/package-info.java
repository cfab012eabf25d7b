/** TODO */
@NullMarked
package tragus.store.files;

import org.jspecify.annotations.NullMarked;
