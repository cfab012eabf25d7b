/** Reports and exports, made from stored records. The home of PDFBox. */
@NullMarked
package tragus.report;

import org.jspecify.annotations.NullMarked;
