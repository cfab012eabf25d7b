/** Builds a workspace of invented people. */
@NullMarked
package tragus.demo;

import org.jspecify.annotations.NullMarked;
