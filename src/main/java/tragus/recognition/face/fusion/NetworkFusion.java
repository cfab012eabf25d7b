package tragus.recognition.face.fusion;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.Sha256;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.CompactRows;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.RowScores;
import tragus.recognition.face.RowScores.RowScorer;
import tragus.recognition.face.detect.NetworkDetector;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.embedding.Embeddings;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.fusion.EmbeddingScan.ProbeVectors;
import tragus.recognition.face.network.FaceNetworks;

/**
 * Another method with an embedder beside it. Both scores are put in strangers' deviations and
 * added, so nothing needs to be trained for the two to work together.
 */
public final class NetworkFusion extends FaceMatcher {
  /** It changes whenever the same networks would give other templates. */
  private static final String VERSION = "1";

  /** About how strangers' scores from the two go together. */
  private static final double CORRELATION = 0.3;

  private final FaceMatcher other;
  private final EmbeddingSpace space;
  private final EmbeddingScan scan;
  private final String kind;

  /** A query taken apart. Its {@code share} is the embedder's. */
  private record SplitQuery(Query other, ProbeVectors embedding, float share) {}

  /** The other method must have compact rows of at most 1,024 values. */
  public NetworkFusion(
      FaceMatcher other,
      Embedder embedder,
      @Nullable NetworkDetector detector,
      EmbeddingSpace space) {
    super(
        Spelled.parse(FaceMethod.class, other.method()),
        new Recipe(Preset.TUNED, other.recipe().methods(), new FaceNetworks(detector, embedder)));
    this.other = other;
    this.space = space;
    scan = new EmbeddingScan(other.templateBytes() - Float.BYTES, space.width());
    String networks =
        String.join(
            " ", VERSION, embedder.fingerprint(), detector == null ? "" : detector.sha256());
    kind =
        other.templateKind()
            + "-"
            + Sha256.of(networks.getBytes(StandardCharsets.UTF_8)).substring(0, 16);
  }

  @Override
  public String templateKind() {
    return kind;
  }

  @Override
  public int templateBytes() {
    return CompactRow.bytes(scan.rowValues());
  }

  @Override
  protected List<Template> templates(List<Description> faces, Role role) {
    List<Template> others = role == Role.PROBE ? other.asProbes(faces) : other.asReferences(faces);
    return Parallel.map(
        IntStream.range(0, faces.size()).boxed().toList(),
        i ->
            role == Role.PROBE
                ? probe(faces.get(i), others.get(i))
                : reference(faces.get(i), others.get(i)));
  }

  /** The grey embedding in a reference's template. */
  public float[] embedding(Template reference) {
    int start = other.templateBytes() - Float.BYTES;
    return Arrays.copyOfRange(
        CompactRows.values(reference, scan.rowValues()), start, start + space.width());
  }

  private Template reference(Description face, Template ofOther) {
    float[] row =
        Arrays.copyOf(
            CompactRows.values(ofOther, other.templateBytes() - Float.BYTES), scan.rowValues());
    Embeddings embeddings = face.embeddings();
    scan.write(
        space.place(embeddings.grey(), Role.REFERENCE),
        embeddings.hasColour() ? space.place(embeddings.colour(), Role.REFERENCE) : new float[0],
        row);
    return CompactRow.of(row);
  }

  /**
   * The grey vector, the colour vector or zeros, the embedder's share and the centring; and then
   * the other method's template.
   */
  private Template probe(Description face, Template ofOther) {
    Embeddings plain = face.embeddings();
    Embeddings mirrored = face.facts().mirrored();
    int width = space.width();
    float[] own = new float[2 * width + 2];
    own[2 * width] = NetworkWeight.share(face.facts(), space.pairs());
    own[2 * width + 1] = face.facts().modality() == Modality.PHOTO ? 0 : 1;
    System.arraycopy(both(plain.grey(), mirrored.grey()), 0, own, 0, width);
    if (plain.hasColour()) {
      System.arraycopy(both(plain.colour(), mirrored.colour()), 0, own, width, width);
    }
    MemorySegment bytes =
        MemorySegment.ofArray(new byte[(int) (ownBytes() + ofOther.bytes().byteSize())]);
    bytes.copyFrom(MemorySegment.ofArray(own)).asSlice(ownBytes()).copyFrom(ofOther.bytes());
    return new Template(bytes);
  }

  /** A face and its mirror image together, so that a mirrored probe gives the same vector. */
  private float[] both(float[] plain, float[] mirrored) {
    float[] sum = space.place(plain, Role.PROBE);
    Floats.add(sum, 1, space.place(mirrored, Role.PROBE));
    return Vectors.unit(sum);
  }

  private long ownBytes() {
    return Float.BYTES * (2L * space.width() + 2);
  }

  /** Several probes act as their mean embedding, in colour only if all of them have it. */
  private SplitQuery split(Query query) {
    int width = space.width();
    Matrix own =
        Matrix.ofRows(
            query.probes().stream()
                .map(probe -> probe.bytes().asSlice(0, ownBytes()).toArray(JAVA_FLOAT_UNALIGNED))
                .toList());
    Matrix colours = own.columns(width, 2 * width);
    boolean coloured =
        Vectors.rowsOf(colours).stream().allMatch(colour -> Vectors.length(colour) > 0);
    return new SplitQuery(
        new Query(
            query.probes().stream()
                .map(probe -> new Template(probe.bytes().asSlice(ownBytes())))
                .toList(),
            query.eligible()),
        new ProbeVectors(
            Vectors.unit(own.columns(0, width).meanRow()),
            coloured ? Vectors.unit(colours.meanRow()) : new float[0],
            own.meanRow()[2 * width + 1]),
        own.meanRow()[2 * width]);
  }

  @Override
  public RowScorer fitRows(References gallery, FitCache cache, Progress progress) {
    // What the other method learns from these wider rows is rounded differently from its own.
    RowScorer ofOther =
        other.fitRows(
            gallery, (name, learn) -> cache.get(name + "-with-networks", learn), progress);
    int[] sample = EmbeddingScan.sample(gallery);
    Archive ofGallery = Archive.empty();
    // An adapted space has already lost the mean of each modality.
    if (space.means() == null) {
      scan.centreOn(gallery, sample, ofGallery);
    }
    return (queries, scanning) -> {
      List<SplitQuery> split = queries.stream().map(this::split).toList();
      List<RowScores> others =
          ofOther.score(split.stream().map(SplitQuery::other).toList(), scanning);
      List<List<float[]>> cosines =
          scan.cosines(
              split.stream().map(SplitQuery::embedding).toList(),
              gallery,
              ofGallery,
              scanning.within("Embedder"));
      return Parallel.map(
          IntStream.range(0, split.size()).boxed().toList(),
          q -> {
            RowScores theirs = others.get(q);
            var constants =
                new Archive(
                    new TreeMap<>(theirs.constants().settings()),
                    new TreeMap<>(theirs.constants().arrays()));
            constants.arrays().putAll(ofGallery.arrays());
            scan.measure(cosines.get(q), gallery, sample, constants);
            float[] embedded = scan.standardised(cosines.get(q), gallery, constants);
            return new RowScores(
                fused(theirs.ofRow(), embedded, split.get(q).share),
                constants,
                theirs.provisional());
          });
    };
  }

  @Override
  public float[] rescore(Query query, References rows, Archive constants) {
    SplitQuery split = split(query);
    List<float[]> cosines =
        scan.cosines(List.of(split.embedding), rows, constants, Progress.NONE).getFirst();
    return fused(
        other.rescore(split.other, rows, constants),
        scan.standardised(cosines, rows, constants),
        split.share);
  }

  /** In place of the other's scores, and scaled so that strangers keep a deviation of about 1. */
  private float[] fused(float[] ofOther, float[] embedded, float share) {
    double deviation = Math.sqrt(1 - 2 * (1 - CORRELATION) * share * (1 - share));
    Floats.scale(
        ofOther, 0, ofOther.length, (float) ((1 - share) / other.strangerDeviation() / deviation));
    Floats.add(ofOther, (float) (share / deviation), embedded);
    return ofOther;
  }

  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    return other.patchSimilarities(probe, reference);
  }

  @Override
  public boolean foldsPatches() {
    return other.foldsPatches();
  }
}
