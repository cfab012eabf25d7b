/** TODO */
@NullMarked
package tragus.cli.gallery;

import org.jspecify.annotations.NullMarked;
