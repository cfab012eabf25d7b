/**
 * What the layers above need of storage. A store implements these interfaces, and inherits their
 * contract suite.
 */
@NullMarked
package tragus.store;

import org.jspecify.annotations.NullMarked;
