/** The workspace on disk: database, originals, models and templates. The home of SQLite. */
@NullMarked
package tragus.store;

import org.jspecify.annotations.NullMarked;
