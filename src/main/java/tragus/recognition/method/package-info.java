/** The plug: all that the rest of Tragus needs from a way of recognising people. */
@NullMarked
package tragus.recognition.method;

import org.jspecify.annotations.NullMarked;
