/** The store of a local workspace: one SQLite database, and files named by their hash. */
@NullMarked
package tragus.store.local;

import org.jspecify.annotations.NullMarked;
