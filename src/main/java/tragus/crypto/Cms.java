package tragus.crypto;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import tragus.core.Problem;

/**
 * Signatures as RFC 5652 has them. A check says which key signed, not whether to trust that key.
 */
public final class Cms {
  private Cms() {}

  /** What a signature that holds its content says, and who says it. */
  public record Signed(byte[] content, Signer signer) {}

  public static byte[] detached(SigningKey key, byte[] content) {
    return sign(key, content, false);
  }

  public static byte[] attached(SigningKey key, byte[] content) {
    return sign(key, content, true);
  }

  private static byte[] sign(SigningKey key, byte[] content, boolean attached) {
    String algorithm =
        key.privateKey().getAlgorithm().equals("EC") ? "SHA256withECDSA" : "SHA256withRSA";
    try {
      var generator = new CMSSignedDataGenerator();
      generator.addSignerInfoGenerator(
          new JcaSimpleSignerInfoGeneratorBuilder()
              .build(algorithm, key.privateKey(), key.certificate()));
      generator.addCertificates(new JcaCertStore(key.chain()));
      return generator
          .generate(new CMSProcessableByteArray(content), attached)
          .getEncoded(ASN1Encoding.DER);
    } catch (GeneralSecurityException | OperatorCreationException | CMSException | IOException e) {
      throw new Problem("This key cannot sign: " + e.getMessage(), e);
    }
  }

  public static Signer checkDetached(byte[] signature, byte[] content) {
    // As a stream, since a PDF pads its signature with zeros.
    try (var in = new ASN1InputStream(signature)) {
      return signer(
          new CMSSignedData(
              new CMSProcessableByteArray(content), ContentInfo.getInstance(in.readObject())));
    } catch (IOException
        | GeneralSecurityException
        | OperatorCreationException
        | CMSException
        | RuntimeException e) {
      throw invalid(e);
    }
  }

  public static Signed checkAttached(byte[] signature) {
    try {
      var data = new CMSSignedData(signature);
      return new Signed((byte[]) data.getSignedContent().getContent(), signer(data));
    } catch (GeneralSecurityException
        | OperatorCreationException
        | CMSException
        | RuntimeException e) {
      throw invalid(e);
    }
  }

  private static Signer signer(CMSSignedData data)
      throws GeneralSecurityException, OperatorCreationException, CMSException {
    Collection<SignerInformation> signers = data.getSignerInfos().getSigners();
    if (signers.size() == 1) {
      SignerInformation only = signers.iterator().next();
      for (X509CertificateHolder held : data.getCertificates().getMatches(null)) {
        if (only.getSID().match(held)) {
          X509Certificate certificate = new JcaX509CertificateConverter().getCertificate(held);
          if (only.verify(new JcaSimpleSignerInfoVerifierBuilder().build(certificate))) {
            return Certificates.signer(certificate);
          }
        }
      }
    }
    throw new CMSException("not one valid signature");
  }

  /** The parser tells malformed input by unchecked exceptions of many kinds. */
  private static Problem invalid(Exception cause) {
    return new Problem(
        Problem.Code.DAMAGED_RECORD,
        "The signature is not valid: it, or what it signs, was changed after signing.",
        cause);
  }
}
