/** TODO */
@NullMarked
package tragus.ui.jobs;

import org.jspecify.annotations.NullMarked;
