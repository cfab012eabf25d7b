/** Drawing in millimetres, with Y upward: curves, soft shapes, reliefs and seeded chance. */
@NullMarked
package tragus.synthetic.canvas;

import org.jspecify.annotations.NullMarked;
