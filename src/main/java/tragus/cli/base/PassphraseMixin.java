package tragus.cli.base;

import java.io.Console;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tragus.core.Problem;
import tragus.crypto.Passphrase;

/** Where a passphrase comes from. Never from the command line, which other accounts can read. */
public final class PassphraseMixin {
  private static final String OPTION = "--passphrase-file";
  private static final String VARIABLE = "TRAGUS_PASSPHRASE";

  @Option(
      names = OPTION,
      paramLabel = "FILE",
      order = 997,
      description =
          "A file whose first line is the passphrase. Default: " + VARIABLE + ", or else a prompt.")
  private @Nullable Path file;

  boolean namesFile() {
    return file != null;
  }

  /** The one that opens a file. */
  public Passphrase toOpen(Path locked) {
    Passphrase given = given();
    return given != null ? given : new Passphrase(typed("Passphrase of " + locked.getFileName()));
  }

  /** One for a new file. */
  public Passphrase toProtect() {
    Passphrase given = given();
    return given != null
        ? given.fitToProtect()
        : Passphrase.confirmed(typed("New passphrase"), typed("Once more"));
  }

  private @Nullable Passphrase given() {
    if (file != null) {
      return Passphrase.firstLineOf(file);
    }
    String variable = System.getenv(VARIABLE);
    return variable == null ? null : new Passphrase(variable);
  }

  @SuppressWarnings(
      "SystemConsoleNull") // Since JDK 25 it is null again where there is no terminal.
  private static String typed(String prompt) {
    Console console = System.console();
    if (console == null) {
      throw new Problem(
          Problem.Code.WRONG_PASSPHRASE,
          "A passphrase is needed, and there is no terminal to ask for it. Give "
              + OPTION
              + " FILE, or set "
              + VARIABLE
              + ".");
    }
    return new String(
        Objects.requireNonNullElse(console.readPassword("%s: ", prompt), new char[0]));
  }

  /**
   * The message of a usage error, without any word that may be a passphrase typed in the wrong
   * place.
   */
  public static String withoutSecrets(ParameterException wrong, String[] arguments) {
    String advice =
        " A passphrase never goes on the command line: it comes from a prompt, "
            + OPTION
            + " or "
            + VARIABLE
            + ".";
    if (wrong.getCommandLine().getCommandSpec().findOption(OPTION) != null) {
      if (wrong instanceof UnmatchedArgumentException unmatched) {
        return "Not understood: "
            + unmatched.getUnmatched().stream()
                .map(word -> word.startsWith("--") ? word.split("=", 2)[0] : "(a value)")
                .collect(Collectors.joining(" "))
            + "."
            + advice;
      }
      if (Arrays.stream(arguments).anyMatch(word -> word.startsWith("--encrypt="))) {
        return "--encrypt takes no value." + advice;
      }
    }
    return String.valueOf(wrong.getMessage());
  }
}
