/** TODO */
@NullMarked
package tragus.ui.cards;

import org.jspecify.annotations.NullMarked;
