package tragus.cli.gallery;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import tragus.cli.base.CommandResult;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.people.Doubt;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;

@Command(
    name = "show",
    description = "Print someone's details, images and history.",
    footer = "  tragus person show 004512 --gallery mugshots")
final class ShowPersonCommand extends SubjectCommand {
  private record PrintedImage(
      long image, String fileName, Modality modality, String sha256, List<String> doubts) {}

  private record Printed(
      String subject,
      int number,
      Map<String, String> fields,
      List<PrintedImage> images,
      List<RecordChange> history) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Person person = lab.galleries().person(gallery, subject);
    List<PrintedImage> images =
        lab.galleries().images(gallery, person.number()).stream()
            .map(
                image ->
                    new PrintedImage(
                        image.id(),
                        image.original().fileName(),
                        image.original().modality(),
                        image.original().sha256(),
                        image.doubts().stream().map(Doubt::words).toList()))
            .toList();
    List<RecordChange> history = lab.upkeep().history(gallery, person.number());
    var details = new TextTable("Subject", person.subject() + " (person " + person.number() + ")");
    new TreeMap<>(person.fields()).forEach((field, value) -> details.add(field, value));
    var pictures = new TextTable("Image", "Kind", "File", "");
    images.forEach(
        image ->
            pictures.add(
                image.image,
                image.modality.spelling(),
                image.fileName,
                String.join(" ", image.doubts)));
    var changes = new TextTable("Changed", "By", "What", "Reason", "Before");
    history.forEach(
        change ->
            changes.add(
                change.made(),
                change.examiner(),
                change.kind().label(),
                change.reason(),
                change.formerly()));
    return CommandResult.of(
        new Printed(person.subject(), person.number(), person.fields(), images, history),
        details + "\n" + pictures + (history.isEmpty() ? "" : "\n" + changes));
  }
}
