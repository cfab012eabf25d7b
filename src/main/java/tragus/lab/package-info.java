/** The front ends' one door: an open workspace and its services. */
@NullMarked
package tragus.lab;

import org.jspecify.annotations.NullMarked;
