/** TODO */
@NullMarked
package tragus.evaluation.validation;

import org.jspecify.annotations.NullMarked;
