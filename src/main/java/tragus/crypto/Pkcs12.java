package tragus.crypto;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import tragus.core.Problem;

/** A key with its certificates in a .p12 or .pfx file. */
public final class Pkcs12 {
  private static final int MOST_BYTES = 1 << 20;
  private static final int FEWEST_RSA_BITS = 2048;

  /** The JDK's own 10,000 make guessing cheap. */
  private static final String ITERATIONS = "600000";

  private Pkcs12() {}

  public static SigningKey read(Path file, Passphrase passphrase) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MOST_BYTES);
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
    try {
      return forDocuments(onlyKey(bytes, passphrase.characters())).fitToSign();
    } catch (IOException
        | GeneralSecurityException
        | IllegalArgumentException
        | IllegalStateException e) {
      if (e instanceof UnrecoverableKeyException
          || e.getCause() instanceof UnrecoverableKeyException) {
        throw new Problem(Problem.Code.WRONG_PASSPHRASE, "The passphrase does not open it.", e)
            .in(file);
      }
      boolean pem = new String(bytes, StandardCharsets.ISO_8859_1).contains("-----BEGIN");
      throw new Problem(
              Problem.Code.UNREADABLE_FILE,
              pem
                  ? "It is PEM text. Put the key and its certificate into one PKCS#12 file, as \"openssl pkcs12 -export\" does."
                  : "It is damaged, or is not a PKCS#12 file (.p12 or .pfx).",
              e)
          .in(file);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  private static SigningKey onlyKey(byte[] bytes, char[] secret)
      throws IOException, GeneralSecurityException {
    // The JDK cannot open the older files that Windows exports if the passphrase is not ASCII, nor
    // Bouncy Castle the newer ones if it is empty.
    KeyStore store =
        CharBuffer.wrap(secret).chars().allMatch(letter -> letter < 128)
            ? KeyStore.getInstance("PKCS12")
            : KeyStore.getInstance("PKCS12", new BouncyCastleProvider());
    store.load(new ByteArrayInputStream(bytes), secret);
    List<SigningKey> keys = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      Certificate[] chain = store.getCertificateChain(alias);
      if (chain != null && store.getKey(alias, secret) instanceof PrivateKey key) {
        // Read again as a desk will read it, into the JDK's own classes.
        keys.add(
            SigningKey.read(
                Pem.write(SigningKey.PRIVATE, key.getEncoded()),
                Certificates.pem(Arrays.stream(chain).map(X509Certificate.class::cast).toList())));
      }
    }
    if (keys.size() != 1) {
      throw new Problem(
          "It must hold one private key with its certificate, and holds " + keys.size() + ".");
    }
    return keys.getFirst();
  }

  private static SigningKey forDocuments(SigningKey key) {
    String algorithm = key.privateKey().getAlgorithm();
    if (!algorithm.equals("EC")
        && !(algorithm.equals("RSA")
            && key.privateKey() instanceof RSAKey rsa
            && rsa.getModulus().bitLength() >= FEWEST_RSA_BITS)) {
      throw new Problem("To sign PDFs, a key must be RSA of at least 2,048 bits, or ECDSA.");
    }
    boolean[] usage = key.certificate().getKeyUsage();
    if (usage != null && !usage[0] && !usage[1]) {
      throw new Problem("Its certificate allows neither digital signatures nor non-repudiation.");
    }
    return key;
  }

  public static byte[] write(SigningKey key, Passphrase passphrase) {
    char[] secret = passphrase.fitToProtect().characters();
    for (String count :
        List.of("keyPbeIterationCount", "certPbeIterationCount", "macIterationCount")) {
      System.setProperty("keystore.pkcs12." + count, ITERATIONS);
    }
    try {
      var store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      store.setKeyEntry("lab", key.privateKey(), secret, key.chain().toArray(Certificate[]::new));
      var bytes = new ByteArrayOutputStream();
      store.store(bytes, secret);
      return bytes.toByteArray();
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException("Every Java can write PKCS#12", e);
    }
  }
}
