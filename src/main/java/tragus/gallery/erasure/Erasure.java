package tragus.gallery.erasure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.audit.ReferencedFiles;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.models.Retirement;
import tragus.records.audit.Desk;
import tragus.records.audit.UserRole;
import tragus.records.people.ErasureReceipt;
import tragus.records.people.Gallery;
import tragus.records.people.Mention;
import tragus.records.people.Merges;
import tragus.records.people.Model;
import tragus.records.people.Person;
import tragus.records.searches.CandidateList;
import tragus.store.LabServer;
import tragus.store.files.Folders;
import tragus.store.files.ScratchFolder;
import tragus.store.files.WholeFile;
import tragus.store.workspace.Workspace;

/**
 * Removes a person from a gallery and from everything computed from it. Cases keep what they show.
 */
public final class Erasure {
  private final Workspace workspace;
  private final Runnable forgetFit;

  private final Path unfinished;

  /**
   * @param forgetFit drops the gallery that is held ready in memory, with its copy of the templates
   */
  public Erasure(Workspace workspace, Runnable forgetFit) {
    this.forgetFit = forgetFit;
    this.workspace = workspace;
    unfinished = workspace.erasureMark();
  }

  public ErasureReceipt erase(String gallery, String subject, String reason, Progress progress) {
    if (Names.limited(reason, Names.LONGEST_DETAIL, "The reason").isEmpty()) {
      throw new Problem("An erasure needs a reason, which goes on its receipt.");
    }
    workspace.require(UserRole.ENROLLER, "erase");
    return workspace.withWriterLock(
        progress,
        () -> {
          List<ErasedPerson> erased = everywhere(workspace.gallery(gallery), subject);
          progress.report("Erasing", 0, 1);
          ErasureReceipt receipt = marked(() -> workspace.write(() -> removeRows(erased, reason)));
          try {
            removeFiles();
          } catch (Problem stopped) {
            throw new Problem(
                "They are out of the gallery, but traces of them may remain until the next start can finish the erasure. "
                    + stopped.getMessage(),
                stopped);
          }
          return receipt;
        });
  }

  /**
   * Removes text that a receipt points to, once a person has found that it names the erased one. A
   * probe goes with its file's name.
   *
   * @param number the mention's place on the receipt, from 1
   */
  public Mention remove(long receipt, int number, Progress progress) {
    List<Mention> mentions =
        workspace
            .erasures()
            .get(receipt)
            .orElseThrow(
                () ->
                    new Problem(
                        Problem.Code.NOT_FOUND, "There is no erasure receipt " + receipt + "."))
            .mentions();
    if (number < 1 || number > mentions.size()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "Receipt " + receipt + " has no mention " + number + ": it has " + mentions.size() + ".");
    }
    Mention mention = mentions.get(number - 1);
    if (!mention.removable()) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          mention.where()
              + " is part of a record that must be kept, so it cannot be removed here.");
    }
    return workspace.withWriterLock(
        progress,
        () -> {
          marked(
              () ->
                  workspace.write(
                      () -> {
                        new Redaction(workspace).apply(mention);
                        return mention;
                      }));
          removeFiles();
          return mention;
        });
  }

  /** Newest first. */
  public List<ErasureReceipt> receipts() {
    return workspace.erasures().all().reversed();
  }

  /** Completes an erasure that was cut short after its rows had gone, if that can be done now. */
  public void finishInterrupted() {
    try {
      if (isUnfinished()
          || workspace.store().server().filter(LabServer::hasUnfinishedErasure).isPresent()) {
        workspace.require(UserRole.ENROLLER, "erase");
        workspace.ifWriterLockFree(this::removeFiles);
      }
    } catch (Problem _) {
      // On a full or read-only disk the records must still open. Verifying tells of the erasure.
    }
  }

  boolean isUnfinished() {
    return Files.exists(unfinished);
  }

  private <T> T marked(Supplier<T> removeRows) {
    boolean earlier = isUnfinished();
    WholeFile.write(unfinished, _ -> {});
    try {
      return removeRows.get();
    } catch (Problem nothingRemoved) {
      if (!earlier) {
        Folders.delete(unfinished);
      }
      throw nothingRemoved;
    }
  }

  /** The same subject in another gallery may be someone else, unless they also share a file. */
  private List<ErasedPerson> everywhere(Gallery gallery, String subject) {
    new Merges(workspace.changes(gallery.id()))
        .heirOf(Names.plain(subject))
        .filter(_ -> workspace.people(gallery).withSubject(Names.plain(subject)).isEmpty())
        .flatMap(workspace.people(gallery)::subject)
        .ifPresent(
            heir -> {
              throw new Problem(
                  Problem.Code.NOT_FOUND,
                  "Subject "
                      + subject
                      + " was merged into "
                      + heir
                      + ". Erase that record, or split it first.");
            });
    Person person = workspace.person(gallery, subject);
    List<ErasedPerson> all = new ArrayList<>(ErasedPerson.of(workspace, gallery, person));
    Set<String> files = all.getFirst().files();
    List<String> subjects =
        all.stream().map(traces -> traces.person().subject()).distinct().toList();
    for (Gallery other : workspace.galleries().all()) {
      subjects.stream()
          .flatMap(known -> workspace.people(other).withSubject(known).stream())
          .map(same -> ErasedPerson.of(workspace, other, same))
          .filter(
              traces ->
                  other.id() != gallery.id()
                      && !Collections.disjoint(traces.getFirst().files(), files))
          .forEach(all::addAll);
    }
    return all;
  }

  private ErasureReceipt removeRows(List<ErasedPerson> erased, String reason) {
    workspace
        .store()
        .server()
        .ifPresent(
            server ->
                erased.forEach(
                    traces ->
                        server.requireOnNoBlindList(traces.gallery(), traces.person().number())));
    var remains = new RemainingCopies(workspace, erased);
    List<String> backups = remains.backups();
    var retirement = new Retirement(workspace);
    List<Model> learnedFromThem =
        retirement.learnedFrom(
            erased.stream().flatMap(traces -> traces.files().stream()).collect(Collectors.toSet()));
    List<Model> retired = learnedFromThem.stream().filter(Model::selfTrained).toList();
    retired.forEach(model -> retirement.retire(model, "It learned from someone who was erased"));
    List<Misfiled> misfiled =
        erased.stream()
            .flatMap(traces -> Misfiled.of(workspace, traces).stream())
            .distinct()
            .toList();
    erased.stream()
        .collect(
            Collectors.groupingBy(ErasedPerson::gallery, LinkedHashMap::new, Collectors.toList()))
        .forEach((gallery, records) -> removeRows(gallery, records, misfiled));
    var redaction = new Redaction(workspace);
    int redacted =
        (int)
            erased.stream().flatMap(traces -> redaction.apply(traces).stream()).distinct().count();
    redaction.applyToChanges(erased);
    int images =
        (int) erased.stream().flatMap(traces -> traces.files().stream()).distinct().count();
    ErasedPerson first = erased.getFirst();
    List<Mention> mentions = new Mentions(workspace, erased).all();
    return workspace
        .erasures()
        .add(
            "Erased person "
                + first.person().number()
                + " of gallery \""
                + first.gallery().name()
                + "\"",
            id ->
                new ErasureReceipt(
                    id,
                    Workspace.now(),
                    erased.stream().map(traces -> traces.gallery().name()).distinct().toList(),
                    first.person().number(),
                    ErasedPerson.withoutNames(erased, reason),
                    images,
                    redacted,
                    Stream.concat(
                            remains.cases().stream(),
                            misfiled.stream().flatMap(one -> one.cases().stream()))
                        .distinct()
                        .toList(),
                    remains.models(learnedFromThem),
                    retired.stream().map(Model::name).toList(),
                    remains.galleries(),
                    backups,
                    mentions,
                    workspace.store().server().stream()
                        .flatMap(server -> server.otherDesks().stream())
                        .map(Desk::name)
                        .distinct()
                        .toList()));
  }

  private void removeRows(Gallery gallery, List<ErasedPerson> records, List<Misfiled> misfiled) {
    List<CandidateList> inCases =
        workspace.cases().all().stream()
            .flatMap(owner -> workspace.searches().ofCase(owner.caseId()).stream())
            .toList();
    workspace.rejected().of(gallery.name()).stream()
        .filter(
            file ->
                records.stream()
                    .anyMatch(traces -> traces.person().subject().equals(file.subject())))
        .forEach(workspace.rejected()::remove);
    workspace.revise(
        gallery.name(),
        "an erasure",
        revision -> {
          records.forEach(
              traces ->
                  revision.remove(
                      traces.person().number(), inCases.stream().anyMatch(traces::listedIn)));
          misfiled.stream()
              .filter(one -> one.gallery().id() == gallery.id() && one.cases().isEmpty())
              .forEach(one -> revision.forget(one.image()));
        });
  }

  /** The ear dictionary goes with the other fits, and the next search learns it without them. */
  private void removeFiles() {
    forgetFit.run();
    for (Gallery gallery : workspace.galleries().all()) {
      for (Modality modality : Modality.references()) {
        workspace.derived(gallery).purge(modality, workspace.images(gallery).roster(modality));
      }
    }
    // In a transaction, so that no search stores its probe between the listing and the deleting.
    workspace.write(
        () -> {
          ReferencedFiles held = ReferencedFiles.of(workspace);
          workspace.evidence().retain(held.evidence().keySet());
          workspace.modelFiles().retain(held.models().keySet());
          return true;
        });
    ScratchFolder.sweep(workspace.folder());
    workspace.store().scrub();
    Folders.delete(unfinished);
  }
}
