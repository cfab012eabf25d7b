/** The recorded steps by which an examiner prepares a picture. */
@NullMarked
package tragus.recognition.face.prepare;

import org.jspecify.annotations.NullMarked;
