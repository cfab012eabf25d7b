/** The one way from a user's file to a sample and its pictures, whatever the method. */
@NullMarked
package tragus.samples;

import org.jspecify.annotations.NullMarked;
