package tragus.cli.casework;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.io.text.Json;
import tragus.records.cases.Mark;

/** The file of {@code opinion --marks}. The opinion is locked with it, so nothing is guessed. */
final class MarksFile {
  private record TypedMark(
      @Nullable String kind,
      int probe,
      long image,
      @Nullable List<@Nullable TypedPlace> onProbe,
      @Nullable List<@Nullable TypedPlace> onCandidate,
      @Nullable String label,
      @Nullable String component) {}

  private record TypedPlace(@Nullable Double x, @Nullable Double y) {}

  private MarksFile() {}

  /** A mark that names no image lies on {@code scored}. */
  static List<Mark> read(Path file, long scored) {
    try {
      return Stream.of(Json.readTyped(Files.readString(file), TypedMark[].class))
          .map(typed -> mark(typed, scored))
          .toList();
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  private static Mark mark(@Nullable TypedMark typed, long scored) {
    if (typed == null || typed.kind == null) {
      throw new Problem("Each mark needs a kind: pair, arrow, outline, label or detail.");
    }
    return new Mark(
        Spelled.parse(Mark.Kind.class, typed.kind),
        typed.probe,
        typed.image == 0 ? scored : typed.image,
        places(typed.onProbe),
        places(typed.onCandidate),
        Objects.requireNonNullElse(typed.label, ""),
        Objects.requireNonNullElse(typed.component, ""));
  }

  private static List<Mark.Place> places(@Nullable List<@Nullable TypedPlace> typed) {
    return typed == null ? List.of() : typed.stream().map(MarksFile::place).toList();
  }

  private static Mark.Place place(@Nullable TypedPlace typed) {
    if (typed == null || typed.x == null || typed.y == null) {
      throw new Problem("Each point of a mark needs both \"x\" and \"y\".");
    }
    return new Mark.Place(typed.x, typed.y);
  }
}
