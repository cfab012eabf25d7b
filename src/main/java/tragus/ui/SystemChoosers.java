package tragus.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Choosers;

/** The system's file dialogs, each opening where the last of its sort ended. */
final class SystemChoosers implements Choosers {
  private final Stage owner;

  // Not kept between runs: a folder's name may be a person's, and would outlive an erasure.
  private @Nullable File readFrom;

  // Kept apart, so that a report is not offered a place among the evidence.
  private @Nullable File savedIn;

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
    chooser.setInitialDirectory(existing(readFrom));
    return Optional.ofNullable(chooser.showDialog(owner)).map(this::chosen);
  }

  @Override
  public Optional<Path> save(String title, String suggestedName) {
    String extension = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
    FileChooser chooser = chooser(title, Kind.of(extension.toUpperCase(Locale.ROOT), extension));
    return saved(
        suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-"),
        name -> {
          chooser.setInitialDirectory(existing(savedIn));
          chooser.setInitialFileName(name);
          Optional<File> file = Optional.ofNullable(chooser.showSaveDialog(owner));
          file.ifPresent(picked -> savedIn = picked.getParentFile());
          return file.map(File::toPath);
        });
  }

  /**
   * GTK returns a name as it was typed, so the extension is added here. If that makes it another
   * file's name, the dialog returns with it, since only the dialog asks before replacing.
   */
  static Optional<Path> saved(String suggestedName, Function<String, Optional<Path>> dialog) {
    String ending = suggestedName.substring(suggestedName.lastIndexOf('.'));
    return dialog
        .apply(suggestedName)
        .flatMap(
            typed -> {
              String name = String.valueOf(typed.getFileName());
              if (name.toLowerCase(Locale.ROOT).endsWith(ending)) {
                return Optional.of(typed);
              }
              Path whole = typed.resolveSibling(name + ending);
              return Files.exists(whole) ? saved(name + ending, dialog) : Optional.of(whole);
            });
  }

  private FileChooser chooser(String title, Kind kind) {
    // GTK's filters heed case, and cameras write .JPG.
    List<String> patterns =
        kind.extensions().stream()
            .flatMap(end -> Stream.of("*." + end, "*." + end.toUpperCase(Locale.ROOT)))
            .toList();
    var chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(readFrom));
    chooser
        .getExtensionFilters()
        .addAll(new ExtensionFilter(kind.name(), patterns), new ExtensionFilter("All files", "*"));
    return chooser;
  }

  private static @Nullable File existing(@Nullable File folder) {
    return folder != null && folder.isDirectory() ? folder : null;
  }

  private Path chosen(File file) {
    readFrom = file.getParentFile();
    return file.toPath();
  }
}
