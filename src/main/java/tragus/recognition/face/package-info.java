/**
 * Faces across modalities, after Klare and Jain (2013). {@link tragus.recognition.face.FaceMatcher}
 * is the pipeline, and each folder is one of its stages.
 */
@NullMarked
package tragus.recognition.face;

import org.jspecify.annotations.NullMarked;
