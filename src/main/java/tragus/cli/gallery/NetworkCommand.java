package tragus.cli.gallery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.PrintedNetwork;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.models.Networks;
import tragus.records.searches.AddedNetwork;

/** Adds, fetches and removes face networks. */
@Command(
    name = "network",
    description = {
      "Add a face detector or embedder, which then serves every search with no training.",
      "None ships with Tragus. \"tragus list networks\" shows those added and those known."
    },
    subcommands = {
      NetworkCommand.AddNetwork.class,
      NetworkCommand.FetchNetworks.class,
      NetworkCommand.RemoveNetwork.class
    },
    footer = {"  tragus network fetch yunet sface", "  tragus network add our-embedder.onnx"})
public final class NetworkCommand extends BaseCommand {

  @Override
  protected CommandResult run(Progress progress) {
    throw wrongUsage("Say what to do: add, fetch or remove.");
  }

  @Command(
      name = "add",
      description = "Check a network and add it, in place of any other in its role.",
      footer = "  tragus network add face_detection_yunet_2023mar.onnx")
  @SuppressWarnings("NullAway.Init") // picocli sets what is required
  static final class AddNetwork extends LabCommand {
    @Parameters(
        paramLabel = "FILE",
        description = "An ONNX file: a known one, or another with FILE.json beside it.")
    private Path file;

    @Override
    protected boolean startsWorkspaces() {
      return true;
    }

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      AddedNetwork network = lab.networks().add(file);
      return CommandResult.of(
          PrintedNetwork.of(network),
          "Added the "
              + network.description()
              + ". It passed its self-check.\n"
              + Networks.CONSEQUENCE);
    }
  }

  @Command(
      name = "fetch",
      description = {
        "Download known networks, check their hashes, and add them.",
        "This is the only command that opens a connection."
      },
      footer = {
        "  tragus network fetch yunet sface",
        "  tragus network fetch yunet --from https://files.lab.example/networks"
      })
  static final class FetchNetworks extends LabCommand {
    @Parameters(paramLabel = "NAME", arity = "1..*", description = "yunet or sface.")
    private List<String> names = new ArrayList<>();

    @Option(
        names = "--from",
        paramLabel = "URL",
        description =
            "A folder on the lab's own server that holds the files. Default: OpenCV's model zoo.")
    private @Nullable String from;

    @Override
    protected boolean startsWorkspaces() {
      return true;
    }

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      List<AddedNetwork> added = lab.networks().fetch(names, from, progress);
      return CommandResult.of(
          Map.of("networks", added.stream().map(PrintedNetwork::of).toList()),
          added.stream()
                  .map(network -> "Added the " + network.description() + ".\n")
                  .collect(Collectors.joining())
              + Networks.CONSEQUENCE);
    }
  }

  @Command(
      name = "remove",
      description = "Search without a network from now on. Earlier lists still replay.",
      footer = "  tragus network remove sface")
  @SuppressWarnings("NullAway.Init") // picocli sets what is required
  static final class RemoveNetwork extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "Its name, or detector or embedder.")
    private String name;

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      AddedNetwork network = lab.networks().remove(name);
      return CommandResult.of(
          PrintedNetwork.of(network),
          "Removed the " + network.description() + ".\n" + Networks.CONSEQUENCE);
    }
  }
}
