/** Follows each face through a video, and picks the frames that show it best. */
@NullMarked
package tragus.recognition.face.track;

import org.jspecify.annotations.NullMarked;
