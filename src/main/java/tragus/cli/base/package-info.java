/** TODO */
@NullMarked
package tragus.cli.base;

import org.jspecify.annotations.NullMarked;
