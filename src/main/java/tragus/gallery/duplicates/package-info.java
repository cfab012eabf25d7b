/** Finding one person who is enrolled under two subjects. */
@NullMarked
package tragus.gallery.duplicates;

import org.jspecify.annotations.NullMarked;
