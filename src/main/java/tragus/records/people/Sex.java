package tragus.records.people;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import tragus.core.Names;

/**
 * A recorded sex, where its spelling leaves no doubt. Codes such as 1 and 2 differ between systems.
 */
enum Sex {
  FEMALE(
      "f w female fem woman women girl femme feminin weiblich frau vrouw vrouwelijk mujer femenino feminino mulher femmina femminile donna kvinna kvinne kvinde kobieta kadın ж жен женскии 女 女性 여 여자 여성"),
  MALE(
      "m male man men boy homme masculin mannlich maennlich mann mannelijk hombre varon masculino homem maschio maschile uomo mezczyzna erkek м муж мужскои 男 男性 남 남자 남성"),
  OTHER("x other diverse divers intersex nonbinary");

  @SuppressWarnings("ImmutableEnumChecker") // Set.copyOf cannot be changed.
  private final Set<String> words;

  Sex(String words) {
    this.words = Set.copyOf(Names.words(words));
  }

  /** Empty unless every word agrees, as both do in "F - Female". */
  static Optional<Sex> of(String recorded) {
    List<String> words = Names.words(recorded.replaceAll("(?i)non-binary", "nonbinary"));
    return Arrays.stream(values())
        .filter(sex -> !words.isEmpty() && sex.words.containsAll(words))
        .findFirst();
  }

  /** Reads the values of one column, where H or V beside M and no F shows that M is for mujer. */
  static Function<String, Optional<Sex>> among(List<String> column) {
    List<List<String>> spelled = column.stream().map(Names::words).toList();
    boolean iberian =
        (spelled.contains(List.of("h")) || spelled.contains(List.of("v")))
            && !spelled.contains(List.of("f"));
    return recorded ->
        iberian && Names.words(recorded).equals(List.of("m")) ? Optional.empty() : of(recorded);
  }

  boolean isOppositeOf(Sex other) {
    return this != OTHER && other != OTHER && this != other;
  }
}
