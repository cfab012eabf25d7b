package tragus.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Choosers;

/** The system's file dialogs, each opening where the last one ended. */
final class SystemChoosers implements Choosers {
  private final Stage owner;

  // Not kept between runs: a folder's name may be a person's, and would outlive an erasure.
  private @Nullable File lastFolder;

  SystemChoosers(Stage owner) {
    this.owner = owner;
  }

  @Override
  public Optional<Path> open(String title, Kind kind) {
    return Optional.ofNullable(chooser(title, kind).showOpenDialog(owner)).map(this::chosen);
  }

  @Override
  public List<Path> openMany(String title, Kind kind) {
    List<File> files = chooser(title, kind).showOpenMultipleDialog(owner);
    return files == null ? List.of() : files.stream().map(this::chosen).toList();
  }

  @Override
  public Optional<Path> folder(String title) {
    var chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    return Optional.ofNullable(chooser.showDialog(owner)).map(this::chosen);
  }

  @Override
  public Optional<Path> save(String title, String suggestedName) {
    String extension = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
    FileChooser chooser = chooser(title, Kind.of(extension.toUpperCase(Locale.ROOT), extension));
    chooser.setInitialFileName(suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-"));
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(this::chosen);
  }

  private FileChooser chooser(String title, Kind kind) {
    // GTK's filters heed case, and cameras write .JPG.
    List<String> patterns =
        kind.extensions().stream()
            .flatMap(end -> Stream.of("*." + end, "*." + end.toUpperCase(Locale.ROOT)))
            .toList();
    var chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    chooser
        .getExtensionFilters()
        .addAll(new ExtensionFilter(kind.name(), patterns), new ExtensionFilter("All files", "*"));
    return chooser;
  }

  private @Nullable File start() {
    return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
  }

  private Path chosen(File file) {
    lastFolder = file.getParentFile();
    return file.toPath();
  }
}
