/**
 * The defensible record: cases, reviews, opinions, disclosure, verification, erasure and backup.
 */
@NullMarked
package tragus.service.casework;

import org.jspecify.annotations.NullMarked;
