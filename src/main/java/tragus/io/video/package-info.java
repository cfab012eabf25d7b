/** Recorded video, read frame by frame through FFmpeg. */
@NullMarked
package tragus.io.video;

import org.jspecify.annotations.NullMarked;
