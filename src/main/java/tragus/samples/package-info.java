/** TODO */
@NullMarked
package tragus.samples;

import org.jspecify.annotations.NullMarked;
