/** TODO */
@NullMarked
package tragus.gallery.templates;

import org.jspecify.annotations.NullMarked;
