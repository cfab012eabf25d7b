/** Adding, fetching and removing the face networks of a workspace. */
@NullMarked
package tragus.ui.networks;

import org.jspecify.annotations.NullMarked;
