package tragus.crypto;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Instant;
import java.util.List;
import tragus.core.Problem;

/**
 * A private key with its certificates, its own first. It is no record, so that nothing prints it.
 */
public final class SigningKey {
  static final String PRIVATE = "PRIVATE KEY";

  private final PrivateKey key;
  private final List<X509Certificate> chain;

  SigningKey(PrivateKey key, List<X509Certificate> chain) {
    this.key = key;
    this.chain = chain;
  }

  /** From what {@link #privatePem} and {@link #certificatesPem} gave. */
  public static SigningKey read(String privatePem, String certificatesPem) {
    List<X509Certificate> chain = Certificates.read(certificatesPem);
    try {
      return new SigningKey(
          KeyFactory.getInstance(chain.getFirst().getPublicKey().getAlgorithm())
              .generatePrivate(new PKCS8EncodedKeySpec(Pem.read(PRIVATE, privatePem))),
          chain);
    } catch (GeneralSecurityException | Problem e) {
      throw new Problem(Problem.Code.DAMAGED_RECORD, "The key is damaged. Import it again.", e);
    }
  }

  public String privatePem() {
    return Pem.write(PRIVATE, key.getEncoded());
  }

  public String certificatesPem() {
    return Certificates.pem(chain);
  }

  public Signer signer() {
    return Certificates.signer(certificate());
  }

  public Instant expires() {
    return certificate().getNotAfter().toInstant();
  }

  /** Refuses a key whose signatures would not be accepted. */
  public SigningKey fitToSign() {
    Instant begins = certificate().getNotBefore().toInstant();
    if (Instant.now().isBefore(begins) || Instant.now().isAfter(expires())) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "The certificate of \"%s\" is valid only from %s to %s. Check this computer's clock, or give the lab a new key."
              .formatted(signer().name(), begins, expires()));
    }
    try {
      Cms.checkAttached(Cms.attached(this, new byte[1]));
    } catch (Problem e) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "The private key does not belong to the certificate of \"" + signer().name() + "\".",
          e);
    }
    return this;
  }

  PrivateKey privateKey() {
    return key;
  }

  List<X509Certificate> chain() {
    return chain;
  }

  X509Certificate certificate() {
    return chain.getFirst();
  }
}
