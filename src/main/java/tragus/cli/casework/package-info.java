/** The commands of casework. */
@NullMarked
package tragus.cli.casework;

import org.jspecify.annotations.NullMarked;
