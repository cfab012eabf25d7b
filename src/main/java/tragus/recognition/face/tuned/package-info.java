/** P-RS and D-RS folded into compact templates, with cohort normalisation and learned fusion. */
@NullMarked
package tragus.recognition.face.tuned;

import org.jspecify.annotations.NullMarked;
