/**
 * Renders training probes from photos: the same face on another day, as a sketch or as another
 * camera sees it.
 */
@NullMarked
package tragus.recognition.face.render;

import org.jspecify.annotations.NullMarked;
