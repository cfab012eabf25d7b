/** Measures speed on this machine. */
@NullMarked
package tragus.demo.bench;

import org.jspecify.annotations.NullMarked;
