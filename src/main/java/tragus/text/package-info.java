/** JSON and CSV. The home of Jackson and FastCSV. */
@NullMarked
package tragus.text;

import org.jspecify.annotations.NullMarked;
