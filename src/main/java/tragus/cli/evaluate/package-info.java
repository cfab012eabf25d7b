/** The commands that measure error rates. */
@NullMarked
package tragus.cli.evaluate;

import org.jspecify.annotations.NullMarked;
