/** The command line, a class for each command. The home of picocli. */
@NullMarked
package tragus.cli;

import org.jspecify.annotations.NullMarked;
