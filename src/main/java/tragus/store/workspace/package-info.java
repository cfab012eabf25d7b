/** A store with its rules: every change has an actor, an audit entry and, in a gallery, a seal. */
@NullMarked
package tragus.store.workspace;

import org.jspecify.annotations.NullMarked;
