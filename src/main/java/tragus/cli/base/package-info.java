/** What every command shares: options, progress, tables and exit statuses. */
@NullMarked
package tragus.cli.base;

import org.jspecify.annotations.NullMarked;
