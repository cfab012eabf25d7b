package tragus.records.cases;

import java.time.OffsetDateTime;
import java.util.List;

/** One examiner's locked opinion on one candidate. */
public record Opinion(String examiner, OffsetDateTime made, long search, Act.Opined given) {

  /** Those among some actions, oldest first. */
  public static List<Opinion> among(List<Action> actions) {
    return actions.stream()
        .<Opinion>mapMulti(
            (action, opinions) -> {
              if (action.act() instanceof Act.Opined given && action.search() != null) {
                opinions.accept(
                    new Opinion(action.examiner(), action.made(), action.search(), given));
              }
            })
        .toList();
  }

  /** The first opinions among some actions that have no second one, oldest first. */
  public static List<Opinion> alone(List<Action> actions) {
    List<Opinion> all = among(actions);
    return all.stream()
        .filter(
            one ->
                all.stream()
                        .filter(
                            other ->
                                other.search == one.search
                                    && other.given.person() == one.given.person())
                        .count()
                    == 1)
        .toList();
  }
}
