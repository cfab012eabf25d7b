/** Trains models, and keeps them. */
@NullMarked
package tragus.models;

import org.jspecify.annotations.NullMarked;
