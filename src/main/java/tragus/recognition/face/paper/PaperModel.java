package tragus.recognition.face.paper;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.ModelHeader;
import tragus.recognition.face.training.TrainedModel;
import tragus.recognition.face.training.TrainingSubjects;

/**
 * P-RS and D-RS as Klare and Jain published them. A template holds every channel's unit vector in
 * half precision, so all of the model's methods share it.
 */
public final class PaperModel implements TrainedModel {
  /** What the paper's own studies vary. */
  public record Variant(List<Pairing> pairings, int prototypes, Kernel kernel) {
    public static final Variant PUBLISHED =
        new Variant(Pairing.same(), Integer.MAX_VALUE, Kernel.COSINE);
  }

  /** Where a channel lies in a template, in values. */
  record ChannelSpan(Channel channel, int start, int width) {}

  private final Archive archive;
  private final ModelHeader header;
  private final PaperLayout layout;
  private final TrainingFaces trainingFaces;
  private final List<ChannelSpan> spans = new ArrayList<>();

  public PaperModel(Archive archive) {
    this.archive = archive;
    header = ModelHeader.in(archive);
    layout = PaperLayout.in(archive);
    trainingFaces = new TrainingFaces(archive);
    int start = 0;
    for (Channel channel :
        Arrays.stream(archive.setting("channels").split(" ")).map(Channel::named).toList()) {
      spans.add(new ChannelSpan(channel, start, channel.width(archive)));
      start += spans.getLast().width;
    }
  }

  public static PaperModel train(
      List<Exemplar> exemplars, Modality probe, Recipe recipe, Variant variant, Progress progress) {
    TrainingSubjects set = TrainingSubjects.enough(exemplars, probe);
    List<Channel> channels =
        variant.pairings.stream()
            .flatMap(
                pairing ->
                    recipe.methods().stream()
                        .filter(method -> method != FaceMethod.FUSED)
                        .map(method -> new Channel(method, pairing)))
            .toList();
    Archive archive =
        TrainingSubjects.unlessAllAlike(
            () -> new PaperTraining(set, variant).learn(channels, progress));
    ModelHeader.seal(archive, recipe, probe, set.subjects().size());
    return new PaperModel(archive);
  }

  @Override
  public Archive archive() {
    return archive;
  }

  @Override
  public ModelHeader header() {
    return header;
  }

  @Override
  public List<int[]> bags() {
    return Pairing.same().stream().flatMap(pairing -> pairing.bags().stream()).toList();
  }

  /** P-RS summed over some of the pairings that were trained. */
  public FaceMatcher matcher(List<Pairing> pairings) {
    return matcher(
        FaceMethod.P_RS, c -> c.method() == FaceMethod.P_RS && pairings.contains(c.pairing()));
  }

  @Override
  public FaceMatcher matcher(FaceMethod method) {
    return matcher(method, channel -> method == FaceMethod.FUSED || channel.method() == method);
  }

  private FaceMatcher matcher(FaceMethod method, Predicate<Channel> summed) {
    return new PaperMatcher(
        this, method, spans.stream().filter(s -> summed.test(s.channel)).toList());
  }

  int width() {
    return spans.getLast().start + spans.getLast().width;
  }

  List<Template> templates(List<Description> faces, Role role) {
    List<Template> templates =
        faces.stream().map(_ -> new Template(MemorySegment.ofArray(new short[width()]))).toList();
    // Channels with the same features and bags lie together, and share their dot products.
    List<List<ChannelSpan>> groups = new ArrayList<>();
    for (ChannelSpan span : spans) {
      if (groups.isEmpty() || !shareProducts(groups.getLast().getFirst(), span, role)) {
        groups.add(new ArrayList<>());
      }
      groups.getLast().add(span);
    }
    Parallel.forEach(groups.size(), group -> fill(templates, groups.get(group), faces, role));
    return templates;
  }

  private static boolean shareProducts(ChannelSpan a, ChannelSpan b, Role role) {
    Pairing first = a.channel.pairing();
    Pairing second = b.channel.pairing();
    return first.of(role) == second.of(role) && first.reference() == second.reference();
  }

  private void fill(
      List<Template> templates, List<ChannelSpan> group, List<Description> faces, Role role) {
    Pairing pairing = group.getFirst().channel.pairing();
    var range =
        header.recipe().methods().contains(FaceMethod.D_RS)
            ? layout.everyImage()
            : layout.prototypesOf(role);
    var products = trainingFaces.products(pairing.of(role), pairing.bags(), faces, range);
    for (ChannelSpan span : group) {
      Matrix vectors = span.channel.project(archive, layout, role, products);
      for (int face = 0; face < faces.size(); face++) {
        templates
            .get(face)
            .bytes()
            .asSlice(2L * span.start)
            .copyFrom(HalfMatrix.narrow(vectors.row(face)));
      }
    }
  }

  /**
   * Whether each patch of the two faces resembles the same prototypes, which needs no likeness
   * between modalities.
   */
  float[] patchSimilarities(Description probe, Description reference) {
    float[] similarity = new float[Patches.GRID.cells()];
    for (Representation features : Representation.values()) {
      IntStream.range(0, similarity.length)
          .forEach(
              patch ->
                  similarity[patch] +=
                      (float)
                          Floats.correlation(
                              trainingFaces.likenesses(
                                  features, patch, probe, layout.prototypesOf(Role.PROBE)),
                              trainingFaces.likenesses(
                                  features,
                                  patch,
                                  reference,
                                  layout.prototypesOf(Role.REFERENCE))));
    }
    Floats.scale(similarity, 0, similarity.length, 1f / Representation.values().length);
    return similarity;
  }
}
