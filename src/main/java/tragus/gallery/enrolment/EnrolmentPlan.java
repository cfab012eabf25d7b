package tragus.gallery.enrolment;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.io.manifest.Entry;
import tragus.records.people.Gallery;
import tragus.records.people.Person;
import tragus.samples.Originals;
import tragus.store.workspace.Workspace;

/**
 * What an enrolment would do with one row, as far as the records tell. Its picture is not read.
 *
 * @param known the subject's record, if they have one
 * @param why the reason for a rejection, or the details that would change; otherwise empty
 */
public record EnrolmentPlan(Entry entry, Effect effect, @Nullable Person known, String why) {
  /** What becomes of the row. */
  public enum Effect implements Spelled {
    NEW_PERSON("New person"),
    GAINS_IMAGE("Gains an image"),
    ALREADY_ENROLLED("Already there"),
    REJECTED("Would be rejected");

    private final String label;

    Effect(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  static List<EnrolmentPlan> of(
      Workspace workspace, String name, List<Entry> entries, Progress progress) {
    Optional<Gallery> gallery = workspace.galleries().named(name);
    Function<String, Optional<Person>> stored =
        subject -> gallery.flatMap(found -> workspace.people(found).withSubject(subject));
    var identities = new IdentityCheck(stored);
    var upkeep = new EarlierUpkeep(workspace, name);
    List<EnrolmentPlan> plans = new ArrayList<>();
    for (Entry listed : entries) {
      progress.report("Holding the rows against the gallery", plans.size(), entries.size());
      Entry redirected = upkeep.redirected(listed);
      Person known = stored.apply(Names.plain(redirected.subject())).orElse(null);
      try {
        Entry entry = ReadRow.checked(redirected);
        if (Files.notExists(entry.source().path())) {
          throw new Problem("There is no such file.");
        }
        boolean has = false;
        if (known != null) {
          String sha256 = Originals.sha256(entry.source().path());
          has = workspace.images(gallery.orElseThrow()).peopleWith(sha256).contains(known.number());
          if (!has) {
            upkeep.requireNotTakenFrom(entry.subject(), sha256);
          }
        }
        Set<String> changes =
            new TreeSet<>(identities.accept(entry.subject(), entry.fields(), has).keySet());
        plans.add(
            new EnrolmentPlan(
                listed,
                known == null
                    ? Effect.NEW_PERSON
                    : has ? Effect.ALREADY_ENROLLED : Effect.GAINS_IMAGE,
                known,
                known == null || changes.isEmpty()
                    ? ""
                    : "It would change their " + String.join(", ", changes) + "."));
      } catch (Problem problem) {
        plans.add(
            new EnrolmentPlan(listed, Effect.REJECTED, known, problem.ofOneItem().getMessage()));
      }
    }
    return plans;
  }

  /** As in "12 new people; 3 gain an image; 40 files already there". */
  public static String summary(List<EnrolmentPlan> plans) {
    String words =
        Stream.of(Effect.values())
            .map(
                effect -> {
                  Stream<EnrolmentPlan> rows = plans.stream().filter(plan -> plan.effect == effect);
                  long count =
                      effect == Effect.NEW_PERSON || effect == Effect.GAINS_IMAGE
                          ? rows.map(plan -> plan.entry.subject()).distinct().count()
                          : rows.count();
                  return count == 0
                      ? ""
                      : String.format(
                          Locale.ROOT,
                          "%,d %s",
                          count,
                          switch (effect) {
                            case NEW_PERSON -> count == 1 ? "new person" : "new people";
                            case GAINS_IMAGE ->
                                count == 1 ? "person gains an image" : "people gain an image";
                            case ALREADY_ENROLLED ->
                                count == 1 ? "file is already there" : "files are already there";
                            case REJECTED -> "would be rejected";
                          });
                })
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
    return words.isEmpty() ? "Nothing to enrol" : words;
  }
}
