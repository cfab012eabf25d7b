package tragus.ui.casework;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.jspecify.annotations.Nullable;
import tragus.audit.CheckResult;
import tragus.casework.Cases;
import tragus.casework.Opinions;
import tragus.casework.disclosure.Disclosure;
import tragus.casework.disclosure.FileCheck;
import tragus.casework.reporting.Reports;
import tragus.core.Batch;
import tragus.core.Destination;
import tragus.crypto.Passphrase;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Review;
import tragus.records.searches.CandidateList;
import tragus.report.PdfPreview;
import tragus.ui.jobs.Job;
import tragus.ui.kit.WindowContext;

/** The lab's cases, and all that is recorded in the one that is looked at. */
final class CasesModel {
  final StringProperty filter = new SimpleStringProperty("");
  final ObservableList<Case> all = FXCollections.observableArrayList();
  final FilteredList<Case> listed = new FilteredList<>(all);
  final ObjectProperty<@Nullable CaseFile> file = new SimpleObjectProperty<>();
  final StringProperty note = new SimpleStringProperty("");
  final ObservableList<Opinions.Waiting> queue = FXCollections.observableArrayList();
  final Job reading;
  final Job working;

  private final Lab lab;
  private final WindowContext desk;
  private final Map<String, String> unsentNotes = new HashMap<>();
  private String wanted = "";

  private record Read(List<Case> cases, List<Opinions.Waiting> queue, @Nullable CaseFile file) {}

  CasesModel(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    reading = desk.tasks().job();
    working = desk.tasks().job();
    filter.subscribe(text -> listed.setPredicate(one -> mentions(one, text.strip())));
    desk.caseId().subscribe(current -> wanted = current.isEmpty() ? wanted : current);
    file.subscribe(
        (before, now) -> {
          if (before != null) {
            unsentNotes.put(before.details().caseId(), note.get());
          }
          note.set(now == null ? "" : unsentNotes.getOrDefault(now.details().caseId(), ""));
        });
  }

  void look(String caseId) {
    wanted = caseId;
    working.problem().set("");
    refresh();
  }

  void refresh() {
    String caseId = wanted;
    reading.load(
        () -> {
          List<Case> cases = lab.cases().all();
          return new Read(
              cases,
              lab.opinions().queue(),
              Stream.concat(
                      cases.stream().filter(one -> one.caseId().equals(caseId)), cases.stream())
                  .findFirst()
                  .map(one -> lab.cases().file(one.caseId()))
                  .orElse(null));
        },
        read -> {
          if (!caseId.isEmpty()
              && read.cases.stream().map(Case::caseId).noneMatch(caseId::equals)) {
            leave(caseId);
          }
          if (!queue.equals(read.queue)) {
            queue.setAll(read.queue);
          }
          if (!all.equals(read.cases)) {
            all.setAll(read.cases);
          }
          if (!Objects.equals(file.get(), read.file)) {
            file.set(read.file);
          }
        });
  }

  private void leave(String caseId) {
    wanted = "";
    working.problem().set("Case " + caseId + " is no longer open to you.");
    if (desk.caseId().get().equals(caseId)) {
      desk.caseId().set("");
    }
  }

  /** Takes in every file that can be read, and names the others. */
  void receive(String caseId, List<Path> files, Cases.Description said) {
    working.run(
        "Receive exhibits in case " + caseId,
        progress ->
            Batch.of(
                    files,
                    _ -> "Not received",
                    "Storing",
                    progress,
                    one -> lab.cases().receive(caseId, one, said))
                .rejected(),
        rejected -> {
          working
              .problem()
              .set(rejected.stream().map(Object::toString).collect(Collectors.joining("\n")));
          refresh();
        });
  }

  void open(Exhibit exhibit) {
    working.load(
        () -> lab.cases().probe(exhibit),
        probe -> {
          desk.caseId().set(exhibit.caseId());
          desk.openProbe(probe, exhibit.fileName());
        });
  }

  void addNote(String caseId) {
    String text = note.get();
    working.write(
        () -> lab.cases().note(caseId, text),
        () -> {
          note.set("");
          refresh();
        });
  }

  void issue(String caseId, boolean fullLists, Path to, Consumer<Reports.Written> done) {
    working.run(
        "Report on case " + caseId,
        progress -> {
          lab.watches().checkIfFree(progress);
          return lab.reports().issue(caseId, fullLists, Destination.of(to), progress);
        },
        done.andThen(_ -> refresh()));
  }

  void preview(String caseId, Consumer<PdfPreview> done) {
    working.run(
        "Draft report on case " + caseId,
        progress -> {
          lab.watches().checkIfFree(progress);
          return PdfPreview.of(lab.reports().draft(caseId, false, progress));
        },
        done);
  }

  void read(String caseId, Act.Issued report, Consumer<PdfPreview> done) {
    working.load(() -> PdfPreview.of(lab.reports().issued(caseId, report)), done);
  }

  void recordCustody(Exhibit exhibit, String entry, Runnable done) {
    working.write(
        () -> lab.cases().recordCustody(exhibit, entry),
        () -> {
          done.run();
          refresh();
        });
  }

  List<String> warnings(CaseFile file) {
    return lab.reports().warnings(file);
  }

  void copy(Act.Issued report, Path to, Runnable done) {
    working.write(() -> lab.reports().copy(report, Destination.of(to)), done);
  }

  void disclose(
      String caseId,
      boolean withModels,
      @Nullable Passphrase passphrase,
      Path to,
      Consumer<Disclosure.Written> done) {
    working.run(
        "Disclosure bundle of case " + caseId,
        progress -> {
          lab.watches().checkIfFree(progress);
          return lab.disclosure()
              .write(caseId, Destination.of(to), withModels, passphrase, progress);
        },
        done.andThen(_ -> refresh()));
  }

  void verify(Path bundle, Passphrase passphrase, Consumer<CheckResult> done) {
    working.run(
        "Verify " + bundle.getFileName(),
        progress -> FileCheck.verify(bundle, () -> passphrase, progress),
        done);
  }

  static String review(CaseFile file, CandidateList list) {
    Review review = file.review(list.id());
    List<Examined> chosen = Examined.in(file, list);
    if (review.blind()) {
      return "Under blind review";
    }
    if (list.oneToOne()) {
      return "One to one";
    }
    if (chosen.isEmpty()) {
      return review.saved() == null
          ? "Not reviewed"
          : review.noneOfThese() ? "None of these" : "Nobody chosen";
    }
    return chosen.size() + " chosen";
  }

  /** Only how many there are, never what they say: a second examiner may be looking. */
  static String opinions(CaseFile file, CandidateList list) {
    return Examined.in(file, list).stream()
        .map(one -> one.opinions().size())
        .min(Comparator.naturalOrder())
        .map(List.of("opinion due", "second opinion due", "two opinions given")::get)
        .orElse("");
  }

  /** A case number may hold anything, and a file's name may not. */
  static String fileName(String caseId, String ending) {
    return caseId.replaceAll("[^\\p{L}\\p{N}-]+", "_") + "-" + ending;
  }

  private static boolean mentions(Case one, String text) {
    return String.join("\n", one.caseId(), one.examiner(), one.offence(), one.requester())
        .toLowerCase(Locale.ROOT)
        .contains(text.toLowerCase(Locale.ROOT));
  }
}
