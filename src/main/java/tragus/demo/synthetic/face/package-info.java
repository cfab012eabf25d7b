/** Generates photos, sketches, thermal and near-infrared images of the faces of invented people. */
@NullMarked
package tragus.demo.synthetic.face;

import org.jspecify.annotations.NullMarked;
