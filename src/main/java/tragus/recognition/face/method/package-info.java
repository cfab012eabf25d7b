/** Plugs the face pipeline into Tragus. */
@NullMarked
package tragus.recognition.face.method;

import org.jspecify.annotations.NullMarked;
