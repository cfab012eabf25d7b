package tragus.io.image.still;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.io.Tokenizer;

/** PGM and PPM. ImageIO has no reader for them, and OpenCV's drops the white level of deep ones. */
final class PnmFile {
  private PnmFile() {}

  static RawImage picture(byte[] file) throws IOException {
    var words = new Tokenizer(new ByteArrayInputStream(file));
    char kind = words.word().charAt(1);
    long width = headerNumber(words);
    long height = headerNumber(words);
    long white = headerNumber(words);
    if (width < 1 || height < 1 || white < 1 || white > 65535) {
      throw ReadErrors.damaged("image's header");
    }
    if (SizeLimit.PIXELS.check(width, height) > file.length) {
      throw ReadErrors.cutOff();
    }
    boolean binary = kind >= '5';
    boolean grey = kind == '2' || kind == '5';
    if (binary) {
      words.take(1, ByteOrder.BIG_ENDIAN);
    }
    var greys = new GreyConversion((int) width, (int) height, (int) white);
    for (long i = width * height; i > 0; i--) {
      int first = sample(words, binary, white);
      greys.add(
          first,
          grey ? first : sample(words, binary, white),
          grey ? first : sample(words, binary, white));
    }
    return greys.counts();
  }

  private static long headerNumber(Tokenizer words) throws IOException {
    while (words.peek() == '#') {
      words.restOfLine();
    }
    return words.leadingInteger();
  }

  private static int sample(Tokenizer words, boolean binary, long white) throws IOException {
    if (!binary) {
      return Math.clamp(words.leadingInteger(), 0, (int) white);
    }
    ByteBuffer bytes = words.take(white > 255 ? 2 : 1, ByteOrder.BIG_ENDIAN);
    return Math.min((int) white, white > 255 ? bytes.getChar() : bytes.get() & 255);
  }
}
