/** The tables of a workspace over JDBC, as SQLite and PostgreSQL both hold them. */
@NullMarked
package tragus.store.sql;

import org.jspecify.annotations.NullMarked;
