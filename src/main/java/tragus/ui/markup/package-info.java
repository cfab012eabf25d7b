/** Marks that an examiner draws on the two samples of a comparison. */
@NullMarked
package tragus.ui.markup;

import org.jspecify.annotations.NullMarked;
