/** Adds images to a gallery, and keeps each under the right name. */
@NullMarked
package tragus.gallery.enrolment;

import org.jspecify.annotations.NullMarked;
