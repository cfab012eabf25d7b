package tragus.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import tragus.lab.Lab;
import tragus.ui.audit.AuditScreen;
import tragus.ui.candidates.CandidatesScreen;
import tragus.ui.candidates.ReviewModel;
import tragus.ui.casework.CasesScreen;
import tragus.ui.compare.CompareScreen;
import tragus.ui.evaluation.ModelsScreen;
import tragus.ui.galleries.GalleriesScreen;
import tragus.ui.kit.Place;
import tragus.ui.kit.Screen;
import tragus.ui.kit.WindowContext;
import tragus.ui.networks.NetworkOffer;
import tragus.ui.probe.ProbeModel;
import tragus.ui.probe.ProbeScreen;
import tragus.ui.searches.SearchesScreen;
import tragus.ui.tasks.TasksScreen;

/** Wires the screens of one workspace together. Each is built when it is first shown. */
final class Screens {
  final ProbeModel probe;
  final ReviewModel review;

  private final Map<Place, Supplier<Screen>> makers = new EnumMap<>(Place.class);
  private final Map<Place, Screen> made = new EnumMap<>(Place.class);

  Screens(Lab lab, WindowContext desk, Supplier<Node> demoOffer) {
    review = new ReviewModel(lab, desk.tasks());
    probe =
        new ProbeModel(
            lab,
            desk,
            search -> {
              // Someone who has gone on to other work is not pulled away from it.
              if (desk.place().get() == Place.PROBE) {
                desk.openSearch(search);
              }
            });
    desk.route(review::open, probe::open);
    makers.put(
        Place.PROBE,
        () -> new ProbeScreen(probe, desk, demoOffer.get(), new NetworkOffer(lab, desk)));
    makers.put(Place.CANDIDATES, () -> new CandidatesScreen(lab, desk, review));
    makers.put(Place.COMPARE, () -> new CompareScreen(lab, desk, review));
    makers.put(Place.GALLERIES, () -> new GalleriesScreen(lab, desk));
    makers.put(Place.CASES, () -> new CasesScreen(lab, desk));
    makers.put(Place.SEARCHES, () -> new SearchesScreen(lab, desk));
    makers.put(Place.MODELS, () -> new ModelsScreen(lab, desk));
    makers.put(Place.AUDIT, () -> new AuditScreen(lab, desk));
    makers.put(Place.TASKS, () -> new TasksScreen(desk.tasks()));
  }

  List<Place> places() {
    return List.copyOf(makers.keySet());
  }

  Screen at(Place place) {
    return made.computeIfAbsent(place, _ -> Objects.requireNonNull(makers.get(place)).get());
  }

  /** Saves what can be saved, and says what would be lost by leaving. */
  List<String> unsaved() {
    review.keepNote();
    List<String> losses = new ArrayList<>();
    if (review.hasUnsavedBlindDecisions()) {
      losses.add(
          "A blind review has decisions that are not saved. They would have to be made again.");
    }
    if (review.hasUnsentDecisions()) {
      losses.add(
          "Some marks or notes wait for the server or for the end of a blind review, and would be lost.");
    }
    made.values().forEach(screen -> screen.unsaved().ifPresent(losses::add));
    return losses;
  }
}
