/** Cases, exhibits and what examiners did, as they are stored. */
@NullMarked
package tragus.records.cases;

import org.jspecify.annotations.NullMarked;
