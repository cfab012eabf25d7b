package tragus.ui.candidates;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.cases.Act;
import tragus.records.cases.Decisions;
import tragus.records.cases.Reviewer;

/** The blind reviews that one window has shown, with what has been decided and not yet saved. */
final class BlindSittings {
  private final Map<Key, Sitting> sittings = new HashMap<>();
  private final Lab lab;

  /** Examiners who take turns at one window must not see or save each other's marks. */
  private record Key(long search, Actor examiner) {}

  record Sitting(Act.BeganBlindReview began, Decisions made) {
    /** It is over once the examiner has saved, also by a command, unless marks would be lost. */
    boolean goesOn(Reviewer reviewer) {
      return !made.equals(Decisions.NONE) || !reviewer.savedSince(began);
    }
  }

  BlindSittings(Lab lab) {
    this.lab = lab;
  }

  Optional<Sitting> of(long search) {
    // What someone decided before they gave the window their name is theirs.
    Sitting unnamed = sittings.remove(new Key(search, Actor.account()));
    if (unnamed != null) {
      sittings.putIfAbsent(key(search), unnamed);
    }
    return Optional.ofNullable(sittings.get(key(search)));
  }

  /** The decisions so far. There are none at first, since earlier marks would give ranks away. */
  Decisions resume(long search, Act.BeganBlindReview began) {
    Decisions made =
        of(search).filter(one -> one.began.equals(began)).map(Sitting::made).orElse(Decisions.NONE);
    keep(search, began, made);
    return made;
  }

  void keep(long search, Act.BeganBlindReview began, Decisions made) {
    sittings.put(key(search), new Sitting(began, made));
  }

  void end(long search) {
    sittings.remove(key(search));
  }

  boolean holdDecisions() {
    return sittings.values().stream().anyMatch(one -> !one.made.equals(Decisions.NONE));
  }

  private Key key(long search) {
    return new Key(search, lab.actor());
  }
}
