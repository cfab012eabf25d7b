package tragus.ui.kit;

import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.ui.jobs.Tasks;

/** What the screens of one window share. */
public final class WindowContext {
  private final Tasks tasks;
  private final Choosers choosers;
  private final Layout layout;
  private final Dialogs dialogs = new Dialogs();
  private final ObjectProperty<Place> place = new SimpleObjectProperty<>(Place.PROBE);
  private final StringProperty caseId = new SimpleStringProperty("");
  private final StringProperty examiner = new SimpleStringProperty("");
  private boolean signedIn;
  private boolean nameAsked;
  private LongConsumer searchOpener = _ -> {};
  private BiConsumer<Probe, String> probeOpener = (_, _) -> {};

  public WindowContext(Tasks tasks, Choosers choosers, Layout layout) {
    this.tasks = tasks;
    this.choosers = choosers;
    this.layout = layout;
  }

  public Tasks tasks() {
    return tasks;
  }

  public Choosers choosers() {
    return choosers;
  }

  public Layout layout() {
    return layout;
  }

  public Dialogs dialogs() {
    return dialogs;
  }

  public ObjectProperty<Place> place() {
    return place;
  }

  public void show(Place wanted) {
    place.set(wanted);
  }

  /** The case that new searches belong to; empty for none. */
  public StringProperty caseId() {
    return caseId;
  }

  /**
   * The name of whoever is at work, under which all is recorded; empty until they have given it.
   */
  public StringProperty examiner() {
    return examiner;
  }

  /** Whether the name is missing and has not been asked for. It counts as asked from then on. */
  public boolean takeTurnToAskName() {
    boolean first = !nameAsked && examiner.get().isEmpty();
    nameAsked = true;
    return first;
  }

  /** Whether a server knows who is at work, so that the name cannot be changed. */
  public boolean isSignedIn() {
    return signedIn;
  }

  /** Has the lab record all further work under the examiner's name. */
  public void workIn(Lab lab) {
    signedIn = lab.isShared();
    if (signedIn) {
      examiner.set(lab.actor().name());
      return;
    }
    examiner.subscribe(name -> lab.actAs(name.isEmpty() ? Actor.account() : new Actor(name)));
  }

  /** Shows a recorded search on the Candidates screen. */
  public void openSearch(long search) {
    searchOpener.accept(search);
    show(Place.CANDIDATES);
  }

  /** The same for a search, and for a comparison on the Compare screen. */
  public void open(CandidateList list) {
    searchOpener.accept(list.id());
    show(list.oneToOne() ? Place.COMPARE : Place.CANDIDATES);
  }

  /** Shows a probe, such as a case's exhibit, on the Probe screen under this name. */
  public void openProbe(Probe probe, String name) {
    probeOpener.accept(probe, name);
    show(Place.PROBE);
  }

  /** Says who takes the searches and probes that screens hand to one another. */
  public void route(LongConsumer searches, BiConsumer<Probe, String> probes) {
    searchOpener = searches;
    probeOpener = probes;
  }
}
