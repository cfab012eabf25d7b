/** The experiments of both papers, run through the matchers that searches use. */
@NullMarked
package tragus.service.experiment;

import org.jspecify.annotations.NullMarked;
