package tragus.io.image.still;

import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.imaging.jpeg.JpegSegmentData;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifReader;
import com.drew.metadata.jfif.JfifReader;
import com.drew.metadata.jpeg.JpegCommentReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;

/** A JPEG file with the segments that say how to understand its samples. */
public record JpegFile(byte[] file, JpegSegmentData segments) {
  /**
   * A raw layer whose shape differs from the picture's by this share does not cover the same scene.
   */
  private static final double OTHER_VIEW = 0.1;

  public static JpegFile of(byte[] file) {
    try {
      var wanted =
          List.of(
              JpegSegmentType.APP0,
              JpegSegmentType.APP1,
              JpegSegmentType.APP3,
              JpegSegmentType.APPE,
              JpegSegmentType.COM,
              JpegSegmentType.SOF0,
              JpegSegmentType.SOF2);
      return new JpegFile(
          file, JpegSegmentReader.readSegments(new SequentialByteArrayReader(file), wanted));
    } catch (JpegProcessingException | IOException e) {
      throw ReadErrors.damaged("JPEG image", e);
    }
  }

  /** Whether it holds a thermal camera's counts beside its false colours. */
  public boolean isRadiometric() {
    return FlirLayer.of(this).or(() -> DjiLayer.of(this)).isPresent();
  }

  /** The sensor's counts if it has them, in the place of the picture that other viewers show. */
  StoredPicture measuredOrShown() {
    return FlirLayer.of(this)
        .map(counts -> inPlaceOfPicture(counts, "FLIR"))
        .or(() -> DjiLayer.of(this).map(counts -> inPlaceOfPicture(counts, "DJI")))
        .orElseGet(this::shown);
  }

  /** The picture that other viewers show. */
  public StoredPicture shown() {
    return StoredPicture.described(picture(), metadata());
  }

  public boolean hasFlirLayer() {
    return FlirLayer.of(this).isPresent();
  }

  private StoredPicture inPlaceOfPicture(RawImage counts, String maker) {
    StoredPicture layer = StoredPicture.of(counts, Orientation.of(metadata()));
    String note = "Read the " + maker + " camera's raw layer, not its false colours.";
    Size shown = size();
    double ratio = (double) shown.width * layer.height() / shown.height / layer.width();
    return Math.abs(ratio - 1) < OTHER_VIEW
        ? new StoredPicture(counts, shown.width, shown.height, layer.orientation(), List.of(note))
        : layer
            .noting(note)
            .noting(
                "That layer is %s × %s pixels and shows another view than the JPEG, so eyes must be placed on it."
                    .formatted(layer.width(), layer.height()));
  }

  record Size(int width, int height) {}

  Size size() {
    return Decoder.run(
        FileFormat.JPEG,
        JpegScans.plain(file),
        0,
        reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
  }

  private Metadata metadata() {
    var metadata = new Metadata();
    new JfifReader()
        .readJpegSegments(
            segments.getSegments(JpegSegmentType.APP0), metadata, JpegSegmentType.APP0);
    new JpegCommentReader()
        .readJpegSegments(segments.getSegments(JpegSegmentType.COM), metadata, JpegSegmentType.COM);
    try {
      new ExifReader()
          .readJpegSegments(
              segments.getSegments(JpegSegmentType.APP1), metadata, JpegSegmentType.APP1);
    } catch (RuntimeException _) {
      // Cameras' own notes are often malformed; the orientation comes before them and is kept.
    }
    return metadata;
  }

  /** The picture as stored. Its samples are taken raw, as ImageIO would apply a colour profile. */
  public RawImage picture() {
    var samples =
        Decoder.run(
            FileFormat.JPEG, JpegScans.plain(file), 0, reader -> reader.readRaster(0, null));
    int bands = samples.getNumBands();
    if (bands == 2 || bands > 4) {
      throw ReadErrors.damaged("JPEG image");
    }
    boolean chroma = hasChroma(bands);
    var greys = new GreyConversion(samples.getWidth(), samples.getHeight(), 255);
    int[] row = new int[samples.getWidth() * bands];
    for (int y = 0; y < samples.getHeight(); y++) {
      samples.getPixels(0, y, samples.getWidth(), 1, row);
      for (int at = 0; at < row.length; at += bands) {
        if (chroma) {
          toRgb(row, at);
        }
        if (bands == 1) {
          greys.add(row[at], row[at], row[at]);
        } else if (bands == 3) {
          greys.add(row[at], row[at + 1], row[at + 2]);
        } else if (chroma) {
          greys.addInks(255 - row[at], 255 - row[at + 1], 255 - row[at + 2], row[at + 3]);
        } else {
          greys.addInks(row[at], row[at + 1], row[at + 2], row[at + 3]);
        }
      }
    }
    return greys.counts();
  }

  /** Whether the first three bands are YCbCr, by Adobe's segment or else by the bands' names. */
  private boolean hasChroma(int bands) {
    for (byte[] segment : segments.getSegments(JpegSegmentType.APPE)) {
      if (segment.length >= 12
          && new String(segment, 0, 5, StandardCharsets.ISO_8859_1).equals("Adobe")) {
        return bands >= 3 && segment[11] != 0;
      }
    }
    for (JpegSegmentType type : List.of(JpegSegmentType.SOF0, JpegSegmentType.SOF2)) {
      for (byte[] frame : segments.getSegments(type)) {
        if (frame.length > 12 && frame[6] == 'R' && frame[9] == 'G' && frame[12] == 'B') {
          return false;
        }
      }
    }
    return bands == 3;
  }

  /** JFIF's conversion, in 16 binary places. */
  private static void toRgb(int[] row, int at) {
    int luma = row[at];
    int blue = row[at + 1] - 128;
    int red = row[at + 2] - 128;
    row[at] = Math.clamp(luma + ((91881 * red + 32768) >> 16), 0, 255);
    row[at + 1] = Math.clamp(luma + ((-22554 * blue - 46802 * red + 32768) >> 16), 0, 255);
    row[at + 2] = Math.clamp(luma + ((116130 * blue + 32768) >> 16), 0, 255);
  }
}
