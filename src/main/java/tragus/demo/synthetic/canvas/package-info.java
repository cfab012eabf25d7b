/** Drawing in millimetres, with Y upward: splines, soft masks, shading and seeded noise. */
@NullMarked
package tragus.demo.synthetic.canvas;

import org.jspecify.annotations.NullMarked;
