/** The commands that set a lab up. */
@NullMarked
package tragus.cli.lab;

import org.jspecify.annotations.NullMarked;
