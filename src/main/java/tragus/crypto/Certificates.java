package tragus.crypto;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.stream.Collectors;
import javax.naming.InvalidNameException;
import javax.naming.ldap.LdapName;
import tragus.core.Problem;
import tragus.core.Sha256;

/** X.509 certificates as text, and whom they name. */
final class Certificates {
  private Certificates() {}

  static List<X509Certificate> read(String pem) {
    try {
      return CertificateFactory.getInstance("X.509")
          .generateCertificates(new ByteArrayInputStream(pem.getBytes(StandardCharsets.US_ASCII)))
          .stream()
          .map(X509Certificate.class::cast)
          .toList();
    } catch (CertificateException e) {
      throw new Problem(Problem.Code.DAMAGED_RECORD, "The lab's certificate is damaged.", e);
    }
  }

  static String pem(List<X509Certificate> chain) {
    return chain.stream()
        .map(one -> Pem.write("CERTIFICATE", encoded(one)))
        .collect(Collectors.joining());
  }

  static Signer signer(X509Certificate certificate) {
    // A stranger's certificate must not be able to add lines to a verdict, or turn its text round.
    String name =
        commonName(certificate)
            .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ")
            .replace('"', '\'');
    return new Signer(name, Sha256.of(encoded(certificate)));
  }

  private static String commonName(X509Certificate certificate) {
    String subject = certificate.getSubjectX500Principal().getName();
    try {
      return new LdapName(subject)
          .getRdns().reversed().stream()
              .filter(part -> part.getType().equals("CN") && part.getValue() instanceof String)
              .map(part -> part.getValue().toString())
              .findFirst()
              .orElse(subject);
    } catch (InvalidNameException _) {
      return subject;
    }
  }

  private static byte[] encoded(X509Certificate certificate) {
    try {
      return certificate.getEncoded();
    } catch (CertificateEncodingException e) {
      throw new IllegalStateException("A certificate that was read can be written", e);
    }
  }
}
