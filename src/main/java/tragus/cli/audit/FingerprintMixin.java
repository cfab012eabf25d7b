package tragus.cli.audit;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tragus.audit.CheckResult;
import tragus.core.Problem;
import tragus.crypto.Signer;

/** The option of the commands that check a signature. */
final class FingerprintMixin {
  @Option(
      names = "--fingerprint",
      paramLabel = "SHA256",
      converter = Fingerprint.class,
      description = "Fail unless this key signed it. Repeat it to accept any of several.")
  private List<String> fingerprints = new ArrayList<>();

  CheckResult judged(CheckResult result) {
    return result.against(fingerprints);
  }

  static final class Fingerprint implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      try {
        return Signer.readFingerprint(text);
      } catch (Problem problem) {
        throw new TypeConversionException(problem.getMessage());
      }
    }
  }
}
