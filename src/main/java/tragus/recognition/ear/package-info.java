/**
 * 3D ear recognition after Zhang, Li, Li and Yang (2016). Start at {@link
 * tragus.recognition.ear.EarPipeline}.
 *
 * <p>Each subpackage is one stage, and uses only those before it: {@code preprocess}, {@code
 * region}, {@code locate}, {@code features} (equations 1, 2 and 13 to 15), and then either {@code
 * classify} (equations 3 to 12) or {@code icp}.
 */
@NullMarked
package tragus.recognition.ear;

import org.jspecify.annotations.NullMarked;
