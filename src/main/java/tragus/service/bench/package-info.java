/** The speed figures of {@code tragus bench}. They are benchmarks: no test depends on a time. */
@NullMarked
package tragus.service.bench;

import org.jspecify.annotations.NullMarked;
