/** TODO */
@NullMarked
package tragus.cli.audit;

import org.jspecify.annotations.NullMarked;
