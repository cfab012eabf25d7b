/** TODO */
@NullMarked
package tragus.store.local;

import org.jspecify.annotations.NullMarked;
