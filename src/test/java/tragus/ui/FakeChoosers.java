package tragus.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import tragus.ui.kit.Choosers;

/** File dialogs that give prepared answers in turn, and are cancelled when those run out. */
public final class FakeChoosers implements Choosers {
  private final Queue<List<Path>> answers = new ConcurrentLinkedQueue<>();

  public void willChoose(Path... files) {
    answers.add(List.of(files));
  }

  @Override
  public List<Path> openMany(String title, Kind kind) {
    return next();
  }

  @Override
  public Optional<Path> open(String title, Kind kind) {
    return next().stream().findFirst();
  }

  @Override
  public Optional<Path> folder(String title) {
    return next().stream().findFirst();
  }

  @Override
  public Optional<Path> save(String title, String suggestedName) {
    return next().stream().findFirst();
  }

  private List<Path> next() {
    return answers.isEmpty() ? List.of() : answers.remove();
  }
}
