/**
 * What the window and the commands both call. Services block and take a {@link
 * tragus.core.Progress}; only the front ends choose threads.
 */
@NullMarked
package tragus.service;

import org.jspecify.annotations.NullMarked;
