/** Grids of small pictures. */
@NullMarked
package tragus.ui.cards;

import org.jspecify.annotations.NullMarked;
