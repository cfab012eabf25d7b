/** Measures a method on the lab's own people, and says which searches that speaks for. */
@NullMarked
package tragus.evaluation.validation;

import org.jspecify.annotations.NullMarked;
