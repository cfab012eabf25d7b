package tragus.cli.gallery;

import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import tragus.cli.base.CommandResult;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.people.RejectedFile;

@Command(
    name = "dismiss",
    description =
        "Take a subject's rejected files off a gallery's queue. The files are not touched.",
    footer = "  tragus dismiss 004512 --gallery mugshots")
public final class DismissCommand extends SubjectCommand {
  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    List<RejectedFile> files =
        lab.queue().rejected(gallery).stream()
            .filter(file -> file.subject().equals(Names.plain(subject)))
            .toList();
    if (files.isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "No rejected file of subject \""
              + subject
              + "\" is in the queue of \""
              + gallery
              + "\". \"tragus list queue\" shows what is.");
    }
    files.forEach(lab.queue()::dismiss);
    return CommandResult.of(
        Map.of("dismissed", files.stream().map(RejectedFile::path).toList()),
        "Dismissed " + files.size() + ".");
  }
}
