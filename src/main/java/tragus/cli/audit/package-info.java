/** The commands that look after a whole workspace. */
@NullMarked
package tragus.cli.audit;

import org.jspecify.annotations.NullMarked;
