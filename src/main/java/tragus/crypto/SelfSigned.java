package tragus.crypto;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.DERUTF8String;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509ExtensionUtils;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import tragus.core.Names;

/** Makes a key that vouches for itself. RSA, since every PDF reader knows it. */
public final class SelfSigned {
  private static final int BITS = 3072;
  private static final int YEARS = 20;

  /** X.509's limit for a common name. */
  private static final int LONGEST_NAME = 64;

  private SelfSigned() {}

  public static SigningKey key(String name) {
    String checked = Names.limited(Names.checked(name, "A key"), LONGEST_NAME, "The name on a key");
    // As a ready value, or a name that begins with "#" would be read as hexadecimal.
    X500Name subject = new X500NameBuilder().addRDN(BCStyle.CN, new DERUTF8String(checked)).build();
    ZonedDateTime now = ZonedDateTime.now(ZoneOffset.UTC);
    try {
      var generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(BITS);
      KeyPair pair = generator.generateKeyPair();
      // Valid from yesterday, for a desk whose clock is behind.
      X509CertificateHolder certificate =
          new JcaX509v3CertificateBuilder(
                  subject,
                  new BigInteger(127, new SecureRandom()).setBit(0),
                  Date.from(now.minusDays(1).toInstant()),
                  Date.from(now.plusYears(YEARS).toInstant()),
                  subject,
                  pair.getPublic())
              .addExtension(
                  Extension.keyUsage,
                  true,
                  new KeyUsage(KeyUsage.digitalSignature | KeyUsage.nonRepudiation))
              .addExtension(
                  Extension.subjectKeyIdentifier,
                  false,
                  new JcaX509ExtensionUtils().createSubjectKeyIdentifier(pair.getPublic()))
              .build(new JcaContentSignerBuilder("SHA256withRSA").build(pair.getPrivate()));
      return new SigningKey(
          pair.getPrivate(),
          List.of(new JcaX509CertificateConverter().getCertificate(certificate)));
    } catch (GeneralSecurityException | OperatorCreationException | IOException e) {
      throw new IllegalStateException("Every Java can make an RSA key", e);
    }
  }
}
