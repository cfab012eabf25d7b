package tragus.io.image.document;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;
import tragus.io.image.still.RawImage;
import tragus.io.image.still.StillFile;

/** What PDFBox leaves to the program that draws a page. */
final class PdfPlugins {
  /**
   * PDFBox logs each repair that it makes. The fields keep the silenced loggers from collection.
   */
  private static final List<Logger> CHATTER =
      List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

  private static boolean installed;

  private PdfPlugins() {}

  static synchronized void install() throws IOException {
    if (!installed) {
      CHATTER.forEach(logger -> logger.setLevel(Level.OFF));
      IIORegistry.getDefaultInstance().registerServiceProvider(new Jpeg2000Readers());
      try (InputStream font =
          Objects.requireNonNull(
              PDDocument.class.getResourceAsStream(
                  "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"))) {
        FontMappers.set(new OneFont(new TTFParser().parse(new RandomAccessReadBuffer(font))));
      }
      installed = true;
    }
  }

  /**
   * Stands in for every font that a PDF does not hold, so that a page has the same pixels on any
   * machine.
   */
  private record OneFont(TrueTypeFont font) implements FontMapper {
    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font, true);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font, true);
    }

    @Override
    public CIDFontMapping getCIDFont(
        String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
      return new CIDFontMapping(null, font, true);
    }
  }

  /** PDFBox asks ImageIO for a JPEG 2000 reader by name. */
  private static final class Jpeg2000Readers extends ImageReaderSpi {
    Jpeg2000Readers() {
      names = new String[] {"JPEG2000"};
      inputTypes = new Class<?>[] {ImageInputStream.class};
    }

    @Override
    public boolean canDecodeInput(Object source) {
      return false;
    }

    @Override
    public ImageReader createReaderInstance(Object extension) {
      return new Jpeg2000Reader(this);
    }

    @Override
    public String getDescription(Locale locale) {
      return "JPEG 2000";
    }
  }

  private static final class Jpeg2000Reader extends ImageReader {
    private @Nullable BufferedImage image;

    Jpeg2000Reader(ImageReaderSpi maker) {
      super(maker);
    }

    @Override
    public BufferedImage read(int index, @Nullable ImageReadParam part) throws IOException {
      if (image == null) {
        var file = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        var in = (ImageInputStream) input;
        for (int length = in.read(block); length > 0; length = in.read(block)) {
          file.write(block, 0, length);
        }
        image = asImage(StillFile.jpeg2000(file.toByteArray()));
      }
      return image;
    }

    private static BufferedImage asImage(RawImage decoded) {
      Raster grey = decoded.raster();
      Raster rgb = decoded.rgb();
      var image =
          new BufferedImage(
              grey.width(),
              grey.height(),
              rgb == null ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_INT_RGB);
      for (int row = 0; row < grey.height(); row++) {
        for (int column = 0; column < grey.width(); column++) {
          if (rgb == null) {
            image
                .getRaster()
                .setSample(
                    column,
                    row,
                    0,
                    Math.round(255 * grey.at(column, row) / (float) decoded.white()));
          } else {
            image.setRGB(column, row, (int) rgb.at(column, row));
          }
        }
      }
      return image;
    }

    @Override
    public int getNumImages(boolean search) {
      return 1;
    }

    @Override
    public int getWidth(int index) throws IOException {
      return read(index, null).getWidth();
    }

    @Override
    public int getHeight(int index) throws IOException {
      return read(index, null).getHeight();
    }

    @Override
    public Iterator<ImageTypeSpecifier> getImageTypes(int index) throws IOException {
      return List.of(new ImageTypeSpecifier(read(index, null))).iterator();
    }

    @Override
    public @Nullable IIOMetadata getStreamMetadata() {
      return null;
    }

    @Override
    public @Nullable IIOMetadata getImageMetadata(int index) {
      return null;
    }
  }
}
