/** Browsing galleries, and correcting what is in them. */
@NullMarked
package tragus.gallery;

import org.jspecify.annotations.NullMarked;
