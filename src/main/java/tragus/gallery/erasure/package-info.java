/** TODO */
@NullMarked
package tragus.gallery.erasure;

import org.jspecify.annotations.NullMarked;
