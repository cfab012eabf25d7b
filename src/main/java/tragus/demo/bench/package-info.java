/** TODO */
@NullMarked
package tragus.demo.bench;

import org.jspecify.annotations.NullMarked;
