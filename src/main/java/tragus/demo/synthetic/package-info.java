/**
 * Invented people for the samples, the demo and the tests. A person's number is the seed of their
 * looks, and a capture's number the seed of its pose, light and noise. Only exact arithmetic and
 * {@link StrictMath} are used, so every platform draws the same pixels.
 */
@NullMarked
package tragus.demo.synthetic;

import org.jspecify.annotations.NullMarked;
