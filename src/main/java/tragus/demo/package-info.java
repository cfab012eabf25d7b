/** TODO */
@NullMarked
package tragus.demo;

import org.jspecify.annotations.NullMarked;
