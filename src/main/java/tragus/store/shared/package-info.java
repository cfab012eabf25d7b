/** The store of a shared workspace: a PostgreSQL database, and each desk's private cache. */
@NullMarked
package tragus.store.shared;

import org.jspecify.annotations.NullMarked;
