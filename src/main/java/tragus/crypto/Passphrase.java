package tragus.crypto;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import tragus.core.Problem;

/** A secret as it was typed. It is no record, so that neither a message nor JSON can print it. */
public final class Passphrase {
  public static final int SHORTEST = 12;
  private static final int LONGEST = 1000;

  private final String text;

  public Passphrase(String text) {
    if (text.length() > LONGEST) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED, "A passphrase may have at most 1,000 characters.");
    }
    this.text = text;
  }

  /** One that was typed twice, since a slip would lock the file for good. */
  public static Passphrase confirmed(String first, String second) {
    if (!first.equals(second)) {
      throw new Problem("The two passphrases differ. Type the same one twice.");
    }
    return new Passphrase(first).fitToProtect();
  }

  /** A file's first line. No message names the file, in case the secret was given in its place. */
  public static Passphrase firstLineOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(1 << 16);
      // Windows PowerShell writes UTF-16, and Notepad may put a mark before UTF-8.
      boolean wide = bytes.length > 1 && (bytes[0] & 0xfe) == 0xfe && (bytes[1] & 0xfe) == 0xfe;
      String text = (wide ? UTF_16 : UTF_8).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return new Passphrase(text.replaceFirst("^\uFEFF", "").lines().findFirst().orElse(""));
    } catch (CharacterCodingException _) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The passphrase file is not text in UTF-8. Save it as such.");
    } catch (IOException _) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "Cannot read the passphrase file. Name a file whose first line is the passphrase.");
    }
  }

  /** Refuses one that is too short for a new file. Any may open a file that exists. */
  public Passphrase fitToProtect() {
    if (text.strip().codePoints().count() < SHORTEST) {
      throw new Problem(
          "A passphrase needs at least "
              + SHORTEST
              + " characters, since whoever has the file can try guesses without limit. Take five or more random words.");
    }
    return this;
  }

  char[] characters() {
    return text.toCharArray();
  }

  @Override
  public String toString() {
    return "(a passphrase)";
  }
}
