/** Pictures, scans, landmarks and samples: what flows through every method. */
@NullMarked
package tragus.core.sample;

import org.jspecify.annotations.NullMarked;
