/** TODO */
@NullMarked
package tragus.search;

import org.jspecify.annotations.NullMarked;
