/** Plugs the ear pipeline into Tragus. */
@NullMarked
package tragus.recognition.ear.method;

import org.jspecify.annotations.NullMarked;
