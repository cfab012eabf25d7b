/** Generates range scans of the ears of invented people. */
@NullMarked
package tragus.demo.synthetic.ear;

import org.jspecify.annotations.NullMarked;
