package tragus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of a program that shares no code with Tragus, such as pdfsig, OpenSSL or GnuPG. */
public record OtherProgram(int status, String output) {
  /** Skips the calling test where the program is absent, except in CI, where that is a failure. */
  public static OtherProgram run(Path folder, Object... words) {
    var builder =
        new ProcessBuilder(Arrays.stream(words).map(Object::toString).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder.environment().put("LC_ALL", "C.UTF-8");
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new OtherProgram(process.onExit().join().exitValue(), output);
    } catch (IOException e) {
      assumeTrue(System.getenv("CI") != null, words[0] + " is not installed");
      throw new AssertionError("CI needs " + words[0], e);
    }
  }

  /** The output of a run that must succeed. */
  public static String done(Path folder, Object... words) {
    OtherProgram run = run(folder, words);
    assertThat(run.status).as(run.output).isZero();
    return run.output;
  }
}
