package tragus.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.TextTable;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.demo.bench.Bench;
import tragus.demo.bench.Benchmark;
import tragus.demo.bench.Measurement;
import tragus.lab.Location;

@Command(
    name = "bench",
    description = {
      "Measure Tragus's speed on this machine.",
      "It works in a temporary folder, on invented people unless you give files, and never touches your workspace."
    },
    footer = {
      "  tragus bench scan",
      "  tragus bench enrol cold --pairs pairs.csv --photos photos.csv",
      "  TRAGUS_OPTS=-Xmx2g tragus bench scale"
    })
final class BenchCommand extends BaseCommand {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..*",
      description =
          "descriptors, evaluate, lc-ksvd, scan, enrol, train, ears, cold, scale, duplicates, watches or shared. Default: all but the last, which takes several minutes.")
  private List<Benchmark> names = Benchmark.USUAL;

  @Option(names = "--pairs", paramLabel = "MANIFEST", description = "Sketches with their photos.")
  private @Nullable Path pairs;

  @Option(
      names = "--photos",
      paramLabel = "MANIFEST",
      description = "Other people's photos, with their eyes.")
  private @Nullable Path photos;

  @Option(names = "--ears", paramLabel = "MANIFEST", description = "Ear scans.")
  private @Nullable Path ears;

  @Option(
      names = "--vectors",
      paramLabel = "CSV",
      description = "Ear vectors for lc-ksvd: a class, then counts out of 100.")
  private @Nullable Path vectors;

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description =
          "A face network, for enrol to be timed with as well. Repeat it for a detector and an embedder.")
  private List<Path> networks = new ArrayList<>();

  @Option(
      names = "--people",
      paramLabel = "N",
      description = "The largest gallery of scan, scale and shared. Default: 1000000.")
  private int people = 1_000_000;

  @Option(
      names = "--server",
      paramLabel = "ADDRESS",
      description = "For shared: an empty database, which is filled with invented people.")
  private @Nullable String server;

  private record Printed(int threads, String java, List<Measurement> figures) {}

  @Override
  protected CommandResult run(Progress progress) {
    if (people < 1000 || people > 100_000_000) {
      throw wrongUsage("--people must be from 1000 to 100000000.");
    }
    List<Measurement> figures;
    try (var bench =
        new Bench(
            new Bench.Data(
                pairs,
                photos,
                ears,
                vectors,
                networks,
                people,
                server == null ? null : Location.ofServer(server, "")))) {
      figures =
          names.stream()
              .flatMap(name -> name.run(bench, progress.within(name.spelling())).stream())
              .toList();
    }
    var printed = new Printed(Parallel.threads(), Runtime.version().toString(), figures);
    var table = new TextTable("Java " + printed.java() + ", " + printed.threads() + " threads", "");
    figures.forEach(
        figure ->
            table.add(
                figure.name(),
                BigDecimal.valueOf(figure.value()).round(new MathContext(3)).toPlainString()
                    + " "
                    + figure.unit()));
    return CommandResult.of(printed, table.toString());
  }
}
