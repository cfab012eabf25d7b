/** Makes the templates that a gallery lacks from its originals. */
@NullMarked
package tragus.gallery.templates;

import org.jspecify.annotations.NullMarked;
