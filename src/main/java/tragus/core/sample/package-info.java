/** TODO */
@NullMarked
package tragus.core.sample;

import org.jspecify.annotations.NullMarked;
