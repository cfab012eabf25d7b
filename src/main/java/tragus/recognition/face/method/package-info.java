/** TODO */
@NullMarked
package tragus.recognition.face.method;

import org.jspecify.annotations.NullMarked;
