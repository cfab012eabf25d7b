package tragus.crypto;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPCompressedData;
import org.bouncycastle.openpgp.PGPEncryptedData;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPLiteralDataGenerator;
import org.bouncycastle.openpgp.PGPPBEEncryptedData;
import org.bouncycastle.openpgp.PGPUtil;
import org.bouncycastle.openpgp.bc.BcPGPObjectFactory;
import org.bouncycastle.openpgp.operator.PGPDigestCalculatorProvider;
import org.bouncycastle.openpgp.operator.bc.BcPBEDataDecryptorFactory;
import org.bouncycastle.openpgp.operator.bc.BcPBEKeyEncryptionMethodGenerator;
import org.bouncycastle.openpgp.operator.bc.BcPGPDigestCalculatorProvider;
import org.bouncycastle.openpgp.operator.jcajce.JcaPGPDigestCalculatorProviderBuilder;
import org.bouncycastle.openpgp.operator.jcajce.JcePBEDataDecryptorFactoryBuilder;
import org.bouncycastle.openpgp.operator.jcajce.JcePGPDataEncryptorBuilder;
import tragus.core.Cancelled;
import tragus.core.Problem;

/**
 * Encryption with a passphrase as {@code gpg --symmetric} does it (RFC 4880). Argon2 and the AEAD
 * of RFC 9580 are not written, since GnuPG opens neither.
 */
public final class OpenPgp {
  private static final int BUFFER = 1 << 16;

  /** The format's most: 65 million bytes are hashed for each guess. */
  private static final int STRETCHING = 0xff;

  private OpenPgp() {}

  /** Closing the result ends the message, and leaves {@code out} open. */
  public static OutputStream encrypting(OutputStream out, Passphrase passphrase)
      throws IOException {
    try {
      var generator =
          new PGPEncryptedDataGenerator(
              new JcePGPDataEncryptorBuilder(SymmetricKeyAlgorithmTags.AES_256)
                  .setWithIntegrityPacket(true));
      generator.addMethod(
          new BcPBEKeyEncryptionMethodGenerator(
              passphrase.fitToProtect().characters(),
              digests().get(HashAlgorithmTags.SHA256),
              STRETCHING));
      OutputStream encrypted = generator.open(out, new byte[BUFFER]);
      OutputStream literal =
          new PGPLiteralDataGenerator()
              .open(encrypted, PGPLiteralData.BINARY, "", PGPLiteralData.NOW, new byte[BUFFER]);
      return new BufferedOutputStream(literal, BUFFER) {
        @Override
        public void close() throws IOException {
          super.close();
          encrypted.close();
        }
      };
    } catch (PGPException e) {
      throw new IllegalStateException("The library has AES-256 and SHA-256", e);
    }
  }

  /** Takes the plain bytes as they come. They may be used only once decryption has returned. */
  @FunctionalInterface
  public interface Sink {
    void accept(byte[] bytes, int length);
  }

  public static void decrypt(InputStream in, Passphrase passphrase, Sink sink) {
    try {
      PGPPBEEncryptedData message = message(in);
      InputStream opened = opened(message, passphrase);
      Object content = new BcPGPObjectFactory(opened).nextObject();
      // GnuPG compresses what a user encrypts with it.
      if (content instanceof PGPCompressedData compressed) {
        content = new BcPGPObjectFactory(compressed.getDataStream()).nextObject();
      }
      InputStream plain = ((PGPLiteralData) content).getInputStream();
      byte[] chunk = new byte[BUFFER];
      for (int length = plain.readNBytes(chunk, 0, BUFFER);
          length > 0;
          length = plain.readNBytes(chunk, 0, BUFFER)) {
        sink.accept(chunk, length);
      }
      if (!message.verify()) {
        throw new PGPException("the integrity check fails");
      }
    } catch (Problem | Cancelled e) {
      throw e;
    } catch (IOException | PGPException | RuntimeException e) {
      // The parser tells malformed input by unchecked exceptions too.
      throw new Problem(
          Problem.Code.DAMAGED_RECORD,
          "The encrypted file has been changed, damaged or cut short. Use another copy.",
          e);
    }
  }

  private static PGPPBEEncryptedData message(InputStream in) throws IOException {
    for (PGPEncryptedData way :
        (PGPEncryptedDataList) new BcPGPObjectFactory(PGPUtil.getDecoderStream(in)).nextObject()) {
      if (way instanceof PGPPBEEncryptedData message
          && (way.isIntegrityProtected() || way.isAEAD())) {
        return message;
      }
    }
    throw new Problem(
        Problem.Code.UNREADABLE_FILE,
        "It is not encrypted with a passphrase and an integrity check. Decrypt it with the program that made it.");
  }

  private static InputStream opened(PGPPBEEncryptedData message, Passphrase passphrase) {
    try {
      // The JDK's AES is the faster, but lacks the OCB mode that newer programs write.
      return message.getDataStream(
          message.isAEAD() || message.getVersion() > 1
              ? new BcPBEDataDecryptorFactory(
                  passphrase.characters(), new BcPGPDigestCalculatorProvider())
              : new JcePBEDataDecryptorFactoryBuilder(digests()).build(passphrase.characters()));
    } catch (PGPException e) {
      throw new Problem(Problem.Code.WRONG_PASSPHRASE, "The passphrase does not open it.", e);
    }
  }

  private static PGPDigestCalculatorProvider digests() throws PGPException {
    return new JcaPGPDigestCalculatorProviderBuilder().build();
  }
}
