/** Removes a person, and says where they remain. */
@NullMarked
package tragus.gallery.erasure;

import org.jspecify.annotations.NullMarked;
