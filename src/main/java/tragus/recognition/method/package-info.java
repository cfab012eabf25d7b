/** TODO */
@NullMarked
package tragus.recognition.method;

import org.jspecify.annotations.NullMarked;
