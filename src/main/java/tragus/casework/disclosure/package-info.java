/** TODO */
@NullMarked
package tragus.casework.disclosure;

import org.jspecify.annotations.NullMarked;
