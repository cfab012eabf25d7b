package tragus.io.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tragus.core.Problem;

class DamagedListsTest {
  private static final String MANIFEST =
      """
      subject,modality,path,side,left_eye_x,left_eye_y,right_eye_x,right_eye_y
      "Müller, K",photo,a.jpg,,10.5,20,30,21
      b,ear,b.abs,left,,,,
      """;
  private static final String SIGSET =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <biometric-signature-set><biometric-signature name="Müller">
      <presentation file-name="a.jpg"/></biometric-signature></biometric-signature-set>
      """;

  @Property(seed = "8", tries = 600)
  void aDamagedListGivesWholeEntriesOrIsRefusedByName(@ForAll boolean sigset, @ForAll long seed)
      throws IOException {
    var random = new Random(seed);
    byte[] bytes = (sigset ? SIGSET : MANIFEST).getBytes(UTF_8);
    bytes[random.nextInt(bytes.length)] =
        (byte) (random.nextBoolean() ? random.nextInt() : "\",;\n\0<".charAt(random.nextInt(6)));
    int length = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
    Path file =
        Files.write(
            Files.createTempFile("tragus", sigset ? ".xml" : ".csv"), Arrays.copyOf(bytes, length));
    try {
      var listed = Listing.of(file, ListingOptions.DEFAULT);
      assertThat(listed.done()).noneMatch(entry -> entry.subject().isBlank());
      assertThat(listed.rejected()).allMatch(rejection -> rejection.reason().startsWith("Line "));
    } catch (Problem problem) {
      assertThat(problem).hasMessageContaining(file.toString());
    } finally {
      Files.delete(file);
    }
  }
}
