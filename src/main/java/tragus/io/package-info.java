/** What every reader of files shares: telling a format, its limits, and the words of a refusal. */
@NullMarked
package tragus.io;

import org.jspecify.annotations.NullMarked;
