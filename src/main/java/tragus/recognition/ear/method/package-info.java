/** TODO */
@NullMarked
package tragus.recognition.ear.method;

import org.jspecify.annotations.NullMarked;
