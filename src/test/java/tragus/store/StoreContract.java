package tragus.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.audit.Verification;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Sha256;
import tragus.core.sample.Eyes;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.records.audit.Actor;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.FieldColumn;
import tragus.records.people.Gallery;
import tragus.records.people.GallerySummary;
import tragus.records.people.Original;
import tragus.store.local.LocalStore;
import tragus.store.workspace.Workspace;

/** What every store must do. A store's own test extends this. */
public abstract class StoreContract {
  /** A new connection to one store, which is empty at the start of each test. */
  protected abstract Store open();

  private static Original photo(String content) {
    return new Original(
        Sha256.of(content.getBytes(StandardCharsets.UTF_8)),
        content + ".jpg",
        Modality.PHOTO,
        new Eyes(1, 2, 30, 2),
        FileHints.NONE,
        false,
        false);
  }

  private static Workspace workspace(Store store) {
    return new Workspace(store, store.server().map(LabServer::user).orElseGet(Actor::account));
  }

  @Test
  void aChangeThatFailsTakesItsAuditEntryWithIt() {
    try (Workspace workspace = workspace(open())) {
      assertThatThrownBy(
              () ->
                  workspace.write(
                      () -> {
                        workspace.documents("note", String.class).add("", _ -> "text");
                        workspace.revise("g", "a test", revision -> revision.put("a", Map.of()));
                        throw new Problem("No.");
                      }))
          .hasMessage("No.");

      assertThat(workspace.documents("note", String.class).all()).isEmpty();
      assertThat(workspace.galleries().all()).isEmpty();
      assertThat(workspace.audit().issued()).isZero();
    }
  }

  @Test
  void documentsAreFoundByIdCaseSearchAndHashAndKeepTheirExactText() {
    String hash = "ab".repeat(32);
    var first =
        new StoredDocument(
            "note", 1, "{\"case_id\":\"O'Neil 김\",  \"search\":7,\"text\":\"\\u0000\"}");
    var second =
        new StoredDocument(
            "note", 2, "{\"search\":8,\"case_id\":null,\"sha256\":\"" + hash + "\"}");
    try (Store store = open()) {
      DocumentTable documents = store.documents();
      store.write(
          () -> {
            for (StoredDocument document : List.of(first, second)) {
              assertThat(documents.nextId("note")).isEqualTo(document.id());
              documents.put(document);
              workspace(store)
                  .audit()
                  .append(
                      "note",
                      document.id(),
                      "\"Tab\"\t\\ \u001f\u000b\u007f \uD83D\uDC42/",
                      document.digest());
            }
            return assertThat(documents.nextId("search")).isOne();
          });

      assertThat(documents.get("note", 2)).contains(second);
      assertThat(documents.get("search", 2)).isEmpty();
      assertThat(documents.ofCase("note", "O'Neil 김")).containsExactly(first);
      assertThat(documents.ofSearch("note", 8)).containsExactly(second);
      assertThat(documents.withHash("note", hash)).containsExactly(second);
      assertThat(documents.newest("note", 1)).containsExactly(second);
    }
  }

  @Test
  void twoConnectionsThatWriteAtOnceShareNoIdAndMakeOneChain() {
    try (Workspace one = workspace(open());
        Workspace other = workspace(open())) {
      long before = one.store().changesByOthers();
      Stream.of(one, other)
          .map(
              desk ->
                  CompletableFuture.runAsync(
                      () ->
                          IntStream.range(0, 20)
                              .forEach(_ -> desk.documents("note", Long.class).add("", id -> id)),
                      Thread::startVirtualThread))
          .toList()
          .forEach(CompletableFuture::join);

      assertThat(one.documents("note", Long.class).all())
          .isEqualTo(LongStream.rangeClosed(1, 40).boxed().toList());
      assertThat(new Verification(other).verify(Progress.NONE).problems()).isEmpty();
      assertThat(one.store().changesByOthers()).isNotEqualTo(before);
    }
  }

  @Test
  void anOldRevisionKeepsItsImagesAndNoNumberOrSlotIsGivenTwice() {
    try (Workspace workspace = workspace(open())) {
      List.of("a", "b", "c")
          .forEach(
              content ->
                  workspace
                      .evidence()
                      .keep(out -> out.write(content.getBytes(StandardCharsets.UTF_8))));
      Gallery first =
          workspace.revise(
              "g",
              "a test",
              revision -> {
                revision.add(revision.put("a", Map.of()), photo("a"));
                revision.add(revision.put("b", Map.of()), photo("b"), Set.of(Doubt.SHARED_FILE));
              });
      Original moved = photo("a").placedAt(new Eyes(5, 5, 40, 5));
      Gallery second = workspace.revise("g", "a test", revision -> revision.add(0, moved));
      assertThat(workspace.images(first).of(0))
          .extracting(EnrolledImage::original)
          .containsExactly(photo("a"));
      assertThat(workspace.images(second).of(0))
          .extracting(EnrolledImage::original)
          .containsExactly(moved);
      assertThat(workspace.images(second).of(1).getFirst().doubts())
          .containsExactly(Doubt.SHARED_FILE);
      assertThat(workspace.people(second).matching("", true)).containsExactly(1);

      workspace.revise("g", "a test", revision -> revision.remove(1, false));
      Gallery last =
          workspace.revise(
              "g", "a test", revision -> revision.add(revision.put("c", Map.of()), photo("c")));
      assertThat(workspace.images(last).roster(Modality.PHOTO).personOfSlot())
          .containsExactly(Roster.NOBODY, Roster.NOBODY, 0, 2);
      assertThat(workspace.images(last).slots(Modality.EAR)).isZero();
      assertThat(workspace.galleries().hasFile(photo("b").sha256())).isFalse();
      assertThat(workspace.galleries().summary(last))
          .isEqualTo(new GallerySummary("g", 4, 2, 2, 0, 0, false));
    }
  }

  @Test
  void aChangeOutsideARevisionBreaksItsSeal() {
    try (Workspace workspace = workspace(open())) {
      Gallery gallery =
          workspace.revise(
              "g",
              "a test",
              revision ->
                  List.of("a", "b")
                      .forEach(subject -> revision.put(subject, Map.of("name", subject))));
      assertThat(workspace.seals(gallery).broken()).isEmpty();

      workspace.people(gallery).addFields(1, Map.of("name", "another"));
      assertThat(workspace.seals(gallery).broken()).containsExactly(1);
    }
  }

  @Test
  void peopleAreFoundInAnyCaseOfAnyAlphabetAndWildcardsAreText() {
    try (Workspace workspace = workspace(open())) {
      PersonTable people =
          workspace.people(
              workspace.revise(
                  "g",
                  "a test",
                  revision -> {
                    revision.put("ÉMILE", Map.of("name", "MÜLLER", "gender", "m"));
                    revision.put("a*[b]^?", Map.of("name", "Иванов Muller 김"));
                  }));

      for (String text : List.of("émile", "müller")) {
        assertThat(people.matching(text, false)).as(text).containsExactly(0);
      }
      for (String text : List.of("ИВАНОВ", "MULLER", "김", "*", "?", "[B]^")) {
        assertThat(people.matching(text, false)).as(text).containsExactly(1);
      }
      assertThat(people.matching("%", false)).isEmpty();
      assertThat(people.matching("\\", false)).isEmpty();
      assertThat(people.fieldNames()).containsExactly("gender", "name");
      assertThat(people.column("sex").values()).containsExactly("m");
      assertThat(people.column("sex").valueOfPerson()).containsExactly(0, FieldColumn.NOT_RECORDED);
    }
  }

  @Test
  void aFileIsKeptByItsHashUntilItIsNoLongerNeeded() {
    try (Store store = open()) {
      FileStore files = store.evidence();
      String kept = store.write(() -> files.keep(out -> out.write(1)));
      String dropped = store.write(() -> files.keep(out -> out.write(2)));
      files.retain(Set.of(kept));

      assertThat(kept).isEqualTo(Sha256.of(new byte[] {1}));
      assertThat(files.checked(kept)).hasBinaryContent(new byte[] {1});
      assertThat(files.has(dropped)).isFalse();
      assertThat(store.models().has(kept)).isFalse();
    }
  }

  @Test
  void aCopyOpensAsALocalWorkspaceWithItsChainAndSeals(@TempDir Path copy) {
    try (Workspace workspace = workspace(open())) {
      workspace.revise("g", "a test", revision -> revision.put("a", Map.of("name", "Zoë")));
      workspace.documents("note", String.class).add("", _ -> "text");
      workspace.store().copyTo(copy.resolve(LocalStore.DATABASE));

      try (Workspace local = Workspace.open(copy, Actor.account())) {
        assertThat(local.audit().head()).isEqualTo(workspace.audit().head());
        assertThat(new Verification(local).verify(Progress.NONE).problems()).isEmpty();
      }
    }
  }
}
