package tragus.casework.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.gallery.duplicates.AlikePairs;
import tragus.gallery.duplicates.Duplicates;
import tragus.models.Models;
import tragus.recognition.Matcher;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.installed.Methods;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.samples.OpenSample;
import tragus.search.Policy;
import tragus.store.workspace.Workspace;

/**
 * Finds open searches whose probes may show one person, and records what an examiner makes of them.
 */
public final class Links {
  private final Workspace workspace;
  private final Models models;

  /**
   * Two searches of different cases.
   *
   * @param score how alike their probes are; NaN for a pair that only an examiner put forward
   * @param linked whether an examiner has linked them
   */
  public record ProbeLink(
      CandidateList one, CandidateList other, float score, boolean likely, boolean linked) {}

  private record Shown(CandidateList list, SearchedProbe probe) {}

  public Links(Workspace workspace, Models models) {
    this.workspace = workspace;
    this.models = models;
  }

  /** The pairs that await an examiner, likeliest first, and then those that were linked. */
  public List<ProbeLink> find(Progress progress) {
    Map<Set<Long>, Boolean> judged = new LinkedHashMap<>();
    for (Action action : workspace.actions().ofAct(Act.Linked.class)) {
      var link = (Act.Linked) action.act();
      judged.put(Set.of(Objects.requireNonNull(action.search()), link.other()), link.linked());
    }
    Set<Modality> forbidden = new Policy(workspace).switchedOff();
    List<Watch> open = Watch.open(workspace);
    List<ProbeLink> links = new ArrayList<>();
    // Two sketches differ from any photo in the same way, so each kind is only compared with its
    // own.
    for (Modality modality :
        EnumSet.complementOf(
            forbidden.isEmpty() ? EnumSet.noneOf(Modality.class) : EnumSet.copyOf(forbidden))) {
      links.addAll(
          among(
              open.stream()
                  .map(Watch::list)
                  .filter(list -> list.method().modality() == modality)
                  .flatMap(list -> list.probes().stream().map(probe -> new Shown(list, probe)))
                  .toList(),
              progress));
    }
    links.removeIf(link -> judged.containsKey(Set.of(link.one.id(), link.other.id())));
    links.sort(Comparator.comparing(link -> !link.likely));
    judged.forEach(
        (pair, linked) -> {
          if (linked) {
            links.add(
                new ProbeLink(
                    workspace.search(Collections.min(pair)),
                    workspace.search(Collections.max(pair)),
                    Float.NaN,
                    false,
                    true));
          }
        });
    return links;
  }

  /** Records in both searches, and so in both cases, whether their probes may show one person. */
  public void judge(long search, long other, boolean linked) {
    if (search == other) {
      throw new Problem("Both searches are " + search + ". Name two different ones.");
    }
    CandidateList one = workspace.search(search);
    CandidateList two = workspace.search(other);
    String detail = linked ? "Linked to search " : "Found unrelated to search ";
    workspace.write(
        () ->
            List.of(
                workspace.act(one, new Act.Linked(other, two.caseId(), linked), detail + other),
                workspace.act(two, new Act.Linked(search, one.caseId(), linked), detail + search)));
  }

  private List<ProbeLink> among(List<Shown> probes, Progress progress) {
    if (probes.size() < 2) {
      return List.of();
    }
    Modality reference = probes.getFirst().probe.original().modality().reference();
    Matcher matcher = models.matcher(Duplicates.method(reference, models)).matcher();
    List<Template> templates =
        Parallel.map(
            probes,
            "Reading probes",
            progress,
            one ->
                matcher
                    .references(
                        List.of(
                            OpenSample.stored(workspace, one.probe.original(), one.probe.steps())
                                .sample()))
                    .getFirst());
    // The probes of one case count as one person's, so that none is put forward with another of
    // them.
    Map<Object, Integer> owners = new HashMap<>();
    int[] ownerOfRow =
        probes.stream()
            .mapToInt(
                one ->
                    owners.computeIfAbsent(
                        Objects.<Object>requireNonNullElse(one.list.caseId(), one.list.id()),
                        _ -> owners.size()))
            .toArray();
    return AlikePairs.among(
            References.of(templates, ownerOfRow, owners.size()),
            null,
            Methods.screening(reference).with(matcher),
            matcher,
            progress)
        .stream()
        .map(
            pair ->
                new ProbeLink(
                    probes.get(pair.row()).list,
                    probes.get(pair.otherRow()).list,
                    pair.score(),
                    pair.likely(),
                    false))
        .toList();
  }
}
