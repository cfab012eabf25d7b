/** Cases, their exhibits, the review of lists, and opinions. */
@NullMarked
package tragus.casework;

import org.jspecify.annotations.NullMarked;
