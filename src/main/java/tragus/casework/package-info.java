/** TODO */
@NullMarked
package tragus.casework;

import org.jspecify.annotations.NullMarked;
