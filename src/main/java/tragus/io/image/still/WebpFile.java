package tragus.io.image.still;

import com.drew.imaging.riff.RiffProcessingException;
import com.drew.imaging.webp.WebpMetadataReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.MetadataException;
import com.drew.metadata.webp.WebpDirectory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.opencv.core.Mat;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Mats;

/** Reads a WebP file with the format's own library, which OpenCV carries. */
final class WebpFile {
  private static final String KIND = "WebP image";

  private WebpFile() {}

  static RawImage picture(byte[] file) throws IOException {
    Orientation orientation = checked(file);
    try (var mats = new Mats()) {
      Mat image = Decoder.byOpenCv(mats, file, 0, KIND);
      if (image.channels() < 3) {
        throw ReadErrors.damaged(KIND);
      }
      var greys = new GreyConversion(image.cols(), image.rows(), 255);
      byte[] row = new byte[image.cols() * image.channels()];
      int bands = image.channels();
      for (int y = 0; y < image.rows(); y++) {
        image.get(y, 0, row);
        for (int at = 0; at < row.length; at += bands) {
          int alpha = bands == 4 ? row[at + 3] & 255 : 255;
          greys.add(row[at + 2] & 255, row[at + 1] & 255, row[at] & 255, alpha, false);
        }
      }
      return greys.counts().turned(orientation);
    }
  }

  /** Checks the size before OpenCV takes memory for it. */
  private static Orientation checked(byte[] file) throws IOException {
    try {
      Metadata metadata = WebpMetadataReader.readMetadata(new ByteArrayInputStream(file));
      WebpDirectory header = metadata.getFirstDirectoryOfType(WebpDirectory.class);
      if (header == null || file.length < 32) {
        throw ReadErrors.damaged(KIND);
      }
      SizeLimit.PIXELS.check(
          header.getInt(WebpDirectory.TAG_IMAGE_WIDTH),
          header.getInt(WebpDirectory.TAG_IMAGE_HEIGHT));
      return Orientation.of(metadata);
    } catch (RiffProcessingException | MetadataException | IllegalArgumentException e) {
      throw ReadErrors.damaged(KIND, e);
    }
  }
}
