package tragus.crypto;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;

/**
 * Whose key made a signature.
 *
 * @param name what the certificate says, which anyone may have chosen
 * @param fingerprint the certificate's SHA-256, which alone tells one key from another
 */
public record Signer(String name, String fingerprint) {
  /**
   * A fingerprint as people pass it on: in either case, with colons or spaces, or as OpenSSL prints
   * it.
   */
  public static String readFingerprint(String text) {
    String digits =
        text.toLowerCase(Locale.ROOT)
            .replaceAll("[\\s\\p{Z}:-]", "")
            .replaceFirst("^sha256(fingerprint=)?", "");
    if (!digits.matches("[0-9a-f]{64}")) {
      throw new Problem("A fingerprint has 64 digits and letters from a to f. Give all of it.");
    }
    return digits;
  }

  public String inWords() {
    return "\"" + name + "\", fingerprint " + fingerprint;
  }

  /** What to say of a file that has just been written. */
  public static String statement(@Nullable Signer signer) {
    return signer == null
        ? "Not signed, since the lab has no key."
        : "Signed by " + signer.inWords() + ".";
  }
}
