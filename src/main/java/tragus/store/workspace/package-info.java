/** TODO */
@NullMarked
package tragus.store.workspace;

import org.jspecify.annotations.NullMarked;
