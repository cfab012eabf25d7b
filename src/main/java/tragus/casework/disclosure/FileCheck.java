package tragus.casework.disclosure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import tragus.audit.Backups;
import tragus.audit.CheckResult;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.crypto.Passphrase;
import tragus.crypto.Pem;
import tragus.crypto.Signer;
import tragus.records.audit.Actor;
import tragus.report.pdf.PdfSignature;
import tragus.store.files.DecryptedFile;
import tragus.store.files.ScratchFolder;

/** Checks a file that has left a lab, encrypted or not: a bundle, a report or a backup. */
public final class FileCheck {
  private static final long MOST_PDF_BYTES = 512L << 20;

  private FileCheck() {}

  public static boolean needsPassphrase(Path file) {
    return DecryptedFile.isEncrypted(file);
  }

  /**
   * A passphrase that is wrong or wanting says nothing of the file, so it is thrown, and is no
   * verdict.
   */
  public static CheckResult verify(Path file, Supplier<Passphrase> passphrase, Progress progress) {
    try {
      return DecryptedFile.read(
          file,
          passphrase,
          ScratchFolder::create,
          progress,
          opened -> {
            CheckResult result = plain(opened.plain(), progress);
            return CheckResult.of(
                result.problems().stream().map(opened::renamedIn).toList(),
                result.notes(),
                result.signer());
          });
    } catch (Problem problem) {
      if (problem.code() == Problem.Code.WRONG_PASSPHRASE) {
        throw problem;
      }
      return CheckResult.failed(problem.commandMessage());
    }
  }

  private static CheckResult plain(Path file, Progress progress) {
    String start = DecryptedFile.start(file);
    if (start.startsWith("%PDF-")) {
      return report(file);
    }
    if (!start.startsWith("PK") && Pem.holds(Pem.SIGNATURE, start)) {
      throw new Problem("A checkpoint is checked against its workspace, not by itself.")
          .orInACommand("Give it with --checkpoint.")
          .in(file);
    }
    if (!Backups.isBackup(file)) {
      return BundleCheck.verify(file, progress);
    }
    // Only a restoration shows that a backup can be restored.
    try (var scratch = ScratchFolder.create()) {
      return Backups.restore(file, scratch.path().resolve("trial"), Actor.account(), progress);
    }
  }

  private static CheckResult report(Path file) {
    try {
      if (Files.size(file) > MOST_PDF_BYTES) {
        throw new Problem(
            Problem.Code.LIMIT_EXCEEDED, "It is past the limit of 512 MB for a report.");
      }
      Signer signer = PdfSignature.check(Files.readAllBytes(file));
      return CheckResult.of(
          List.of(), List.of("The PDF is as it was signed by " + signer.inWords() + "."), signer);
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }
}
