package tragus.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.opencv.core.CvType;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.io.image.ImageBytes;
import tragus.io.image.ImageFile;
import tragus.io.range.MeshBytes;
import tragus.io.range.MeshBytes.Form;
import tragus.io.range.RangeFileTest;
import tragus.io.range.RangeFiles;

/** Whatever befalls a file, a reader gives a picture or a {@link Problem}. */
class DamagedFilesTest {
  private static final Map<String, byte[]> FILES = files();

  /** These state no length and have no end mark, so a shorter one is a good file too. */
  private static final Set<String> OPEN_ENDED =
      Set.of("range OBJ", "range XYZ", "range XYZ_SPREADSHEET");

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.of(FILES.keySet());
  }

  @Property(seed = "8", tries = 600)
  void aCutOffFileIsRefusedUnlessNothingIsLost(
      @ForAll("names") String name, @ForAll @IntRange(max = 999) int permille) throws IOException {
    byte[] whole = FILES.get(name);
    // The last digits of a text file can go without a trace.
    Optional<Raster> cut = read(name, Arrays.copyOf(whole, (whole.length - 12) * permille / 1000));
    if (cut.isPresent() && !OPEN_ENDED.contains(name)) {
      assertThat(cut.get().values()).isEqualTo(read(name, whole).orElseThrow().values());
    }
  }

  @Property(seed = "8", tries = 600)
  void aDamagedFileOpensOrIsRefused(@ForAll("names") String name, @ForAll long seed)
      throws IOException {
    var random = new Random(seed);
    byte[] file = FILES.get(name).clone();
    for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
      int at = random.nextInt(random.nextBoolean() ? Math.min(200, file.length) : file.length);
      file[at] =
          (byte) (random.nextBoolean() ? random.nextInt() : "09-. \n".charAt(random.nextInt(6)));
    }
    Optional<Raster> damaged = read(name, file);
    if (damaged.isPresent() && (name.endsWith("png") || name.endsWith("gz"))) {
      assertThat(damaged.get().values())
          .isEqualTo(read(name, FILES.get(name)).orElseThrow().values());
    }
  }

  private static Optional<Raster> read(String name, byte[] content) throws IOException {
    Path file = Files.write(Files.createTempFile("tragus", null), content);
    try {
      return Optional.of(
          name.startsWith("range")
              ? RangeFiles.read(file, new FileHints(FileHints.Unit.MM, null, null, null)).z()
              : ImageFile.read(file, Modality.THERMAL));
    } catch (Problem problem) {
      assertThat(problem.getMessage()).endsWith(".").doesNotContain("Exception", "null");
      return Optional.empty();
    } finally {
      Files.delete(file);
    }
  }

  private static Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>();
    for (String extension : new String[] {"jpg", "png", "tif", "bmp", "pgm", "webp"}) {
      files.put(extension, ImageBytes.grey(extension));
    }
    Raster deep = ImageBytes.PATTERN.map(v -> 18_000 + v);
    files.put(
        "progressive",
        ImageBytes.encoded(
            ImageBytes.PATTERN, CvType.CV_8U, 3, "jpg", Imgcodecs.IMWRITE_JPEG_PROGRESSIVE, 1));
    files.put("exif", ImageBytes.withOrientation(ImageBytes.grey("jpg"), 6));
    files.put(
        "gif", ImageBytes.painted(BufferedImage.TYPE_BYTE_INDEXED, "gif", (x, y) -> 999 * x * y));
    files.put(
        "tags first",
        ImageBytes.painted(BufferedImage.TYPE_INT_RGB, "tiff", (x, y) -> 999 * x * y));
    files.put("floats", ImageBytes.encoded(deep, CvType.CV_32F, 1, "tif"));
    files.put("flir", ImageBytes.flir(deep, false));
    files.put("flir packed", ImageBytes.flir(deep, true));
    files.put("pdf", ImageBytes.pdf(0, ImageBytes.grey("jpg")));
    files.put("nist", ImageBytes.nist(ImageBytes.type10("FACE", "F", ImageBytes.grey("jpg"))));
    MeshBytes mesh =
        MeshBytes.of(RangeScan.onGrid(Raster.of(5, 5, (c, r) -> 9 + c * r / 4.0), 2), 2, 2, 2, 1);
    for (Form form : Form.values()) {
      files.put("range " + form, mesh.as(form));
    }
    files.put("range abs", RangeFileTest.ABS.getBytes(ISO_8859_1));
    try {
      files.put("range gz", RangeFileTest.gzipped(RangeFileTest.ABS, 1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }
}
