package tragus.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import tragus.core.Problem;

/** Reads the words, numbers and raw bytes of a range file; a plain number allocates nothing. */
public final class Tokenizer {
  /** No word is longer, so a word that starts this far from the buffer's end lies within it. */
  private static final int LONGEST = 512;

  /** Spaces or a line that go on for longer are no scan, and may never end. */
  private static final int LONGEST_GAP = 1 << 20;

  private static final double[] TENS = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
    1e18
  };

  private final InputStream in;
  private final byte[] bytes = new byte[1 << 16];
  private final ByteBuffer raw = ByteBuffer.wrap(bytes);
  private int at;
  private int end;
  private long total;
  private boolean drained;
  private long line = 1;

  public Tokenizer(InputStream in) throws IOException {
    this.in = in;
    fill();
    if (end >= 3 && bytes[0] == (byte) 0xef && bytes[1] == (byte) 0xbb && bytes[2] == (byte) 0xbf) {
      at = 3;
    }
  }

  /** Moves to the next word, on whichever line; false at the end of the file. */
  public boolean hasWord() throws IOException {
    return skipSpace(true);
  }

  /** Moves to the next word if this line has one. */
  public boolean hasWordOnLine() throws IOException {
    return skipSpace(false);
  }

  public String word() throws IOException {
    requireWord();
    int start = at;
    skipRestOfWord();
    return new String(bytes, start, at - start, StandardCharsets.ISO_8859_1);
  }

  /** The first byte of the next word, which stays unread. */
  public int peek() throws IOException {
    requireWord();
    return bytes[at];
  }

  /** The next word as a number; "nan" and "inf" give NaN. */
  public double number() throws IOException {
    requireWord();
    int start = at;
    boolean negative = bytes[start] == '-';
    int first = negative ? start + 1 : start;
    int i = first;
    int point = -1;
    long digits = 0;
    for (; i < end; i++) {
      int digit = bytes[i] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (bytes[i] == '.' && point < 0) {
        point = i;
      } else {
        break;
      }
    }
    int count = i - first - (point < 0 ? 0 : 1);
    if (count < 1 || count >= TENS.length || (i < end && !isSpace(bytes[i]))) {
      return parsed(word());
    }
    at = i;
    double value = point < 0 ? (double) digits : digits / TENS[i - point - 1];
    return negative ? -value : value;
  }

  public double numberOnLine() throws IOException {
    if (!hasWordOnLine()) {
      throw at < end ? damaged("has too few numbers") : ReadErrors.cutOff();
    }
    return number();
  }

  /** The whole number that the next word starts with, as the 7 of OBJ's {@code 7/2/5}. */
  public long leadingInteger() throws IOException {
    boolean negative = peek() == '-';
    int first = negative ? at + 1 : at;
    int i = first;
    long value = 0;
    for (; i < end && i < first + 18 && bytes[i] >= '0' && bytes[i] <= '9'; i++) {
      value = value * 10 + bytes[i] - '0';
    }
    if (i == first || (i < end && !isSpace(bytes[i]) && bytes[i] != '/')) {
      throw damaged("has \"" + shown(word()) + "\" where a whole number belongs");
    }
    skipRestOfWord();
    return negative ? -value : value;
  }

  /** What is left of this line, without its end. */
  public String restOfLine() throws IOException {
    var text = new StringBuilder();
    while (available(1) && bytes[at] != '\n' && bytes[at] != '\r') {
      text.append((char) (bytes[at++] & 0xff));
      if (text.length() > LONGEST_GAP) {
        throw damaged("is over a million characters long");
      }
    }
    return text.toString();
  }

  /** Steps over a line's end, to the binary data that follows a header. */
  public void endLine() throws IOException {
    restOfLine();
    if (available(2) && bytes[at] == '\r' && bytes[at + 1] == '\n') {
      at++;
    }
    at = Math.min(at + 1, end);
  }

  /** A view of the next few bytes, good until the next call. */
  public ByteBuffer take(int count, ByteOrder order) throws IOException {
    if (!available(count)) {
      throw ReadErrors.cutOff();
    }
    raw.order(order).position(at);
    at += count;
    return raw;
  }

  /** A fault of the current line; the words go on from "Line 7". */
  public Problem damaged(String fault) {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "Line " + line + " " + fault + ". The file is damaged; export it again.");
  }

  public double parsed(String word) {
    try {
      char last = word.isEmpty() ? ' ' : word.charAt(word.length() - 1);
      if (Character.isDigit(last) || last == '.') {
        return Double.parseDouble(word.replace(',', '.'));
      }
    } catch (NumberFormatException _) {
      // Reported below, with the line.
    }
    if (word.matches("(?i)[-+]?(nan(\\(ind\\))?|inf(inity)?|1\\.#[a-z]+)")) {
      return Double.NaN;
    }
    throw damaged("has \"" + shown(word) + "\" where a number belongs");
  }

  private static String shown(String word) {
    return word.substring(0, Math.min(word.length(), 20)).replaceAll("[^!-~]", "?");
  }

  private void requireWord() throws IOException {
    if (!skipSpace(true)) {
      throw ReadErrors.cutOff();
    }
  }

  private boolean skipSpace(boolean acrossLines) throws IOException {
    for (int skipped = 0; skipped < LONGEST_GAP; skipped++) {
      if (!available(LONGEST + 1) && at == end) {
        return false;
      }
      byte b = bytes[at];
      if (!isSpace(b)) {
        return true;
      }
      if (!acrossLines && (b == '\n' || b == '\r')) {
        return false;
      }
      line += b == '\n' ? 1 : 0;
      at++;
    }
    throw damaged("follows a million blanks");
  }

  private void skipRestOfWord() {
    int start = at;
    while (at < end && !isSpace(bytes[at])) {
      at++;
    }
    if (at - start > LONGEST) {
      throw damaged("has a word of over " + LONGEST + " characters");
    }
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || (b >= '\t' && b <= '\r');
  }

  private boolean available(int count) throws IOException {
    if (end - at < count && !drained) {
      fill();
    }
    return end - at >= count;
  }

  private void fill() throws IOException {
    System.arraycopy(bytes, at, bytes, 0, end - at);
    end -= at;
    at = 0;
    int read = in.readNBytes(bytes, end, bytes.length - end);
    end += read;
    total += read;
    drained = end < bytes.length;
    SizeLimit.BYTES.check(total);
  }
}
