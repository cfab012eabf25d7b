/** TODO */
@NullMarked
package tragus.lab;

import org.jspecify.annotations.NullMarked;
