/** TODO */
@NullMarked
package tragus.cli.search;

import org.jspecify.annotations.NullMarked;
