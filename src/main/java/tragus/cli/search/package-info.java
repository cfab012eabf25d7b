/** The commands that search, and that show probes and lists. */
@NullMarked
package tragus.cli.search;

import org.jspecify.annotations.NullMarked;
