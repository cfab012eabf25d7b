/** Finds the faces in a picture and the centres of their eyes. */
@NullMarked
package tragus.recognition.face.detect;

import org.jspecify.annotations.NullMarked;
