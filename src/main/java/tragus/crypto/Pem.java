package tragus.crypto;

import java.util.Base64;
import tragus.core.Problem;

/** The text form of keys, certificates and signatures (RFC 7468). */
public final class Pem {
  public static final String SIGNATURE = "CMS";

  private Pem() {}

  public static String write(String label, byte[] der) {
    return "-----BEGIN "
        + label
        + "-----\n"
        + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der)
        + "\n-----END "
        + label
        + "-----\n";
  }

  public static boolean holds(String label, String text) {
    return text.contains("-----BEGIN " + label + "-----");
  }

  /** Text round the block is passed over, and so are the line ends that mail gives it. */
  public static byte[] read(String label, String text) {
    String begin = "-----BEGIN " + label + "-----";
    try {
      int from = text.indexOf(begin);
      if (from >= 0) {
        return Base64.getMimeDecoder()
            .decode(
                text.substring(
                    from + begin.length(), text.indexOf("-----END", from + begin.length())));
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
      // Cut short, which is told in the same words.
    }
    throw new Problem(
        Problem.Code.UNREADABLE_FILE, "It holds no whole block that begins with " + begin + ".");
  }
}
