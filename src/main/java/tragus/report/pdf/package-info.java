/** A small page kit: text, tables, pictures and vector figures that flow down A4 pages. */
@NullMarked
package tragus.report.pdf;

import org.jspecify.annotations.NullMarked;
