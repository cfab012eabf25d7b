package tragus.models;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.NetworkCatalogue;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.NetworkChoice;
import tragus.records.searches.NetworkRole;
import tragus.store.files.ScratchFolder;
import tragus.store.workspace.Workspace;

/** Adds and removes the networks that serve a workspace's searches. Each change is audited. */
public final class Networks {
  /** What follows from any change. */
  public static final String CONSEQUENCE =
      "The next search may have to make its gallery's templates again. Validations made before this do not apply to it.";

  private final Workspace workspace;
  private final Models models;

  public Networks(Workspace workspace, Models models) {
    this.workspace = workspace;
    this.models = models;
  }

  public List<AddedNetwork> added() {
    return models.networks();
  }

  /** A network in use, or a known one that can be fetched. */
  public record Listed(
      String network, NetworkRole role, String sha256, boolean added, String status) {}

  /** Those in use, and then the other known ones. */
  public List<Listed> all() {
    List<AddedNetwork> added = added();
    return Stream.concat(
            added.stream()
                .map(one -> new Listed(one.name(), one.role(), one.sha256(), true, "in use")),
            Methods.networks().known().stream()
                .filter(
                    known -> added.stream().noneMatch(one -> one.sha256().equals(known.sha256())))
                .map(
                    known ->
                        new Listed(
                            known.name(),
                            known.role(),
                            known.sha256(),
                            false,
                            String.format(
                                Locale.ROOT,
                                "can be fetched: %.1f MB, %s licence",
                                known.bytes() / 1e6,
                                known.licence()))))
        .toList();
  }

  /** Checks a network, and puts it in the place of any other in its role. */
  public AddedNetwork add(Path file) {
    NetworkCatalogue.Checked checked = Methods.networks().check(file);
    AddedNetwork network = checked.network();
    return workspace.write(
        () -> {
          workspace.modelFiles().keep(out -> out.write(checked.onnx()));
          if (!added().contains(network)) {
            choose(
                "Added the " + network.description(),
                Stream.concat(
                    added().stream().filter(other -> other.role() != network.role()),
                    Stream.of(network)));
          }
          return network;
        });
  }

  /**
   * Downloads known networks and adds them. Nothing is added unless all of them arrive whole.
   *
   * @param mirror a folder on a server that holds the files in place of their makers', or null
   */
  public List<AddedNetwork> fetch(List<String> names, @Nullable String mirror, Progress progress) {
    List<NetworkCatalogue.Known> wanted = names.stream().map(Networks::known).distinct().toList();
    try (var scratch = ScratchFolder.in(workspace.folder())) {
      List<Path> files =
          wanted.stream()
              .map(known -> NetworkDownload.of(known, mirror).into(scratch.path(), progress))
              .toList();
      return files.stream().map(this::add).toList();
    }
  }

  /** Later searches go without it. Its file stays, so that earlier lists still replay. */
  public AddedNetwork remove(String name) {
    return workspace.write(
        () -> {
          AddedNetwork network =
              added().stream()
                  .filter(
                      one ->
                          one.name().equals(Names.plain(name))
                              || one.role().spelling().equals(name))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new Problem(
                                  Problem.Code.NOT_FOUND,
                                  "No network named \"" + name + "\" is in use.")
                              .orInACommand("\"tragus list networks\" shows those that are."));
          choose(
              "Removed the " + network.description(),
              added().stream().filter(other -> !other.equals(network)));
          return network;
        });
  }

  private void choose(String detail, Stream<AddedNetwork> networks) {
    var choice =
        new NetworkChoice(networks.sorted(Comparator.comparing(AddedNetwork::role)).toList());
    workspace.networks().add(detail, _ -> choice);
  }

  private static NetworkCatalogue.Known known(String name) {
    List<NetworkCatalogue.Known> all = Methods.networks().known();
    return all.stream()
        .filter(known -> known.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    Problem.Code.NOT_FOUND,
                    "Tragus knows no network \"%s\". It can fetch %s."
                        .formatted(
                            name,
                            all.stream()
                                .map(NetworkCatalogue.Known::name)
                                .collect(Collectors.joining(" and ")))));
  }
}
