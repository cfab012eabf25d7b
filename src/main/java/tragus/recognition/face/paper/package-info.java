/** P-RS (equations 3 to 20) and D-RS (equations 21 and 22) as they were published. */
@NullMarked
package tragus.recognition.face.paper;

import org.jspecify.annotations.NullMarked;
