/** TODO */
@NullMarked
package tragus.store.cache;

import org.jspecify.annotations.NullMarked;
