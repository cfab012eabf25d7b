/** The values that every layer shares. JDK only. */
@NullMarked
package tragus.core;

import org.jspecify.annotations.NullMarked;
