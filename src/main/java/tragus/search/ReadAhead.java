package tragus.search;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tragus.models.Models;
import tragus.recognition.method.Reading;
import tragus.samples.Samples;

/** Reads a search's first probe on another core, while its gallery and model are being opened. */
final class ReadAhead implements AutoCloseable {
  private final Models models;
  private final IdentityHashMap<Probe, CompletableFuture<Optional<Reading>>> begun =
      new IdentityHashMap<>();

  ReadAhead(List<List<Probe>> groups, Models models) {
    this.models = models;
    groups.stream()
        .flatMap(List::stream)
        .limit(1)
        .forEach(
            first ->
                begun.put(
                    first,
                    CompletableFuture.supplyAsync(
                            () -> Optional.of(read(first)), Thread.ofPlatform().daemon()::start)
                        // It is then read again in its turn, and rejected like any other.
                        .exceptionally(_ -> Optional.empty())));
  }

  Reading of(Probe probe) {
    return Optional.ofNullable(begun.get(probe))
        .flatMap(CompletableFuture::join)
        .orElseGet(() -> read(probe));
  }

  private Reading read(Probe probe) {
    return Samples.read(probe.source(), probe.steps(), models);
  }

  @Override
  public void close() {
    begun.values().forEach(CompletableFuture::join);
  }
}
