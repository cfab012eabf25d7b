/** The commands that change galleries and train models. */
@NullMarked
package tragus.cli.gallery;

import org.jspecify.annotations.NullMarked;
