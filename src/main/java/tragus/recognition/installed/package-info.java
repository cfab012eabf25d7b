/** The one place that names every recognition method. */
@NullMarked
package tragus.recognition.installed;

import org.jspecify.annotations.NullMarked;
