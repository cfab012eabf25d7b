/** TODO */
@NullMarked
package tragus.gallery.enrolment;

import org.jspecify.annotations.NullMarked;
