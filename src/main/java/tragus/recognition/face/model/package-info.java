/** Trains and opens the stored models of either preset. */
@NullMarked
package tragus.recognition.face.model;

import org.jspecify.annotations.NullMarked;
