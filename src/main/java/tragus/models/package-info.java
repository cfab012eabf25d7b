/** TODO */
@NullMarked
package tragus.models;

import org.jspecify.annotations.NullMarked;
