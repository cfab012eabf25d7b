package tragus.ui.audit;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.audit.Backups;
import tragus.audit.CheckResult;
import tragus.audit.signing.SignedHead;
import tragus.core.Destination;
import tragus.core.sample.Modality;
import tragus.crypto.Passphrase;
import tragus.crypto.Signer;
import tragus.lab.Lab;
import tragus.records.audit.AuditEntry;
import tragus.records.people.ErasureReceipt;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** The audit trail, and what a lab does for its whole workspace. */
final class AuditModel {
  static final int PAGE = 500;

  final StringProperty filter = new SimpleStringProperty("");
  final ObservableList<AuditEntry> entries = FXCollections.observableArrayList();
  final BooleanProperty older = new SimpleBooleanProperty();
  final ObservableList<ErasureReceipt> receipts = FXCollections.observableArrayList();
  final ObjectProperty<Set<Modality>> switchedOff = new SimpleObjectProperty<>(Set.of());
  final ObjectProperty<@Nullable Signer> signer = new SimpleObjectProperty<>();
  final Job reading;
  final Job working;

  private final Lab lab;
  private int wanted = PAGE;

  private record Read(
      List<AuditEntry> entries,
      List<ErasureReceipt> receipts,
      Set<Modality> switchedOff,
      @Nullable Signer signer) {}

  AuditModel(Lab lab, Tasks tasks) {
    this.lab = lab;
    reading = tasks.job();
    working = tasks.job();
    filter.subscribe(
        (_, _) -> {
          wanted = PAGE;
          refresh();
        });
  }

  void refresh() {
    String text = filter.get().strip().toLowerCase(Locale.ROOT);
    int count = wanted;
    reading.load(
        () ->
            new Read(
                newest(text, count + 1),
                lab.erasure().receipts(),
                lab.policy().switchedOff(),
                lab.keys().signer()),
        read -> {
          older.set(read.entries.size() > count);
          entries.setAll(read.entries.stream().limit(count).toList());
          receipts.setAll(read.receipts);
          switchedOff.set(read.switchedOff);
          signer.set(read.signer);
        });
  }

  void showOlder() {
    wanted += PAGE;
    refresh();
  }

  void allow(Modality probe, boolean allowed) {
    working.write(() -> lab.policy().allow(probe, allowed), this::refresh);
  }

  void verify(List<Path> checkpoints, Consumer<CheckResult> done) {
    working.run(
        "Verify the workspace", progress -> lab.verification().verify(checkpoints, progress), done);
  }

  void saveCheckpoint(Path file, Consumer<SignedHead> done) {
    working.run(
        "Sign a checkpoint",
        _ -> lab.checkpoints().sign(Destination.of(file)),
        done.andThen(_ -> refresh()));
  }

  void backUp(Path file, @Nullable Passphrase passphrase, Consumer<Backups.Written> done) {
    working.run(
        "Back up the workspace",
        progress -> lab.backups().write(Destination.of(file), passphrase, progress),
        done.andThen(_ -> refresh()));
  }

  void restore(Path file, Passphrase passphrase, Path folder, Consumer<CheckResult> done) {
    working.run(
        "Restore " + file.getFileName(),
        progress -> Backups.restore(file, () -> passphrase, folder, lab.actor(), progress),
        done);
  }

  private List<AuditEntry> newest(String text, int count) {
    return Stream.iterate(0L, skip -> skip + PAGE)
        .map(skip -> lab.verification().auditTrail(skip, PAGE))
        .takeWhile(page -> !page.isEmpty())
        .flatMap(List::stream)
        .filter(
            entry ->
                String.join(
                        "\n",
                        entry.time(),
                        entry.actor(),
                        entry.action(),
                        entry.detail(),
                        entry.hash())
                    .toLowerCase(Locale.ROOT)
                    .contains(text))
        .distinct() // An entry written meanwhile shifts the pages.
        .limit(count)
        .toList();
  }
}
