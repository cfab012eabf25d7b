/** Keys, CMS signatures and OpenPGP encryption, all done by the JDK and Bouncy Castle. */
@NullMarked
package tragus.crypto;

import org.jspecify.annotations.NullMarked;
