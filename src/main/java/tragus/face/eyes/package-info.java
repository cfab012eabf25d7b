/** Finds the faces in a picture and the centres of their eyes. */
@NullMarked
package tragus.face.eyes;

import org.jspecify.annotations.NullMarked;
