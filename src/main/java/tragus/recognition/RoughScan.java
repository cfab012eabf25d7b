package tragus.recognition;

import java.util.List;
import tragus.core.Progress;

/**
 * A quick scan of a large gallery, close enough to choose a shortlist. It takes four bits of each
 * value, which blurs a score by about a tenth of the strangers' deviation.
 *
 * <p>The first scan reads the rows themselves, since a command needs no second. Later scans keep
 * {@link CoarseRows}, and so read half as much memory. Either way the sums are the same whole
 * numbers, on every processor.
 */
public final class RoughScan {
  private final References gallery;
  private final int words;
  private final long copyBytes;
  private final boolean worthKeeping;
  private boolean scanned;
  private List<CoarseRows> kept = List.of();

  /** For probes of so many values. It keeps nothing if that would take over a third of the heap. */
  public RoughScan(References gallery, int values) {
    this.gallery = gallery;
    words = CompactRow.words(values);
    copyBytes = gallery.count() * ((long) words * Short.BYTES + Float.BYTES);
    worthKeeping =
        CompactScan.usesVectors(gallery) && copyBytes <= Runtime.getRuntime().maxMemory() / 3;
  }

  /** How much memory a later scan reads. */
  public long bytesRead() {
    return worthKeeping ? copyBytes : gallery.rows().byteSize();
  }

  /** For each probe, its score against each row. */
  public float[][] dots(List<float[]> vectors, Progress progress) {
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::rough).toList();
    float[][] scores = CompactScan.emptyScores(probes, gallery);
    List<CoarseRows> slabs = slabs();
    CompactScan.scan(
        slabs.isEmpty()
            ? new ProductKernel(probes, gallery, CoarseRows.STEP, scores)
            : new CoarseKernel(probes, slabs, scores),
        gallery.count(),
        progress);
    return scores;
  }

  private synchronized List<CoarseRows> slabs() {
    if (scanned && worthKeeping && kept.isEmpty()) {
      kept = CoarseRows.of(gallery, words);
    }
    scanned = true;
    return kept;
  }
}
