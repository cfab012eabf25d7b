package tragus.audit;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.crypto.Signer;

/**
 * The outcome of checking a workspace, a backup, a bundle or a report.
 *
 * @param problems each names what is wrong
 * @param notes what was checked, and what could not be
 * @param signer whose valid signature it has, if any
 */
public record CheckResult(
    boolean ok, List<String> problems, List<String> notes, @Nullable Signer signer) {
  public static CheckResult of(List<String> problems, List<String> notes, @Nullable Signer signer) {
    return new CheckResult(problems.isEmpty(), problems, notes, signer);
  }

  public static CheckResult failed(String problem) {
    return of(List.of(problem), List.of(), null);
  }

  /**
   * Anyone can make a key in the lab's name, so only a fingerprint from elsewhere shows who signed.
   */
  public CheckResult against(List<String> fingerprints) {
    if (fingerprints.isEmpty()) {
      return signer == null
          ? this
          : noting(
              "Anyone can make a key with that name. Compare the fingerprint with one that you have from the lab by another way.");
    }
    if (signer != null && fingerprints.contains(signer.fingerprint())) {
      return noting("The signer's fingerprint is the one that you gave.");
    }
    String problem =
        signer == null
            ? "It has no valid signature, though you expected one. It may have been rebuilt."
            : "It is signed by another key than you expected: "
                + signer.inWords()
                + ". It may have been rebuilt.";
    return of(Stream.concat(problems.stream(), Stream.of(problem)).toList(), notes, signer);
  }

  private CheckResult noting(String note) {
    return of(problems, Stream.concat(notes.stream(), Stream.of(note)).toList(), signer);
  }
}
