package tragus.recognition.face.paper;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Lda;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Bags;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.TrainingSubjects;

/**
 * Learns the paper's subspaces: PCA and then LDA (equations 9 to 11) in every bag of every channel.
 */
final class PaperTraining {
  /** The model keeps every image, and D-RS takes time that grows with the cube of their number. */
  private static final int MOST_IMAGES = 3000;

  private static final double VARIANCE_KEPT = 0.99;

  /** Without it D-RS's within-class scatter is nearly singular, and the method collapses. */
  private static final double DIRECT_SHRINKAGE = 1;

  private record TrainingImage(Description face, Role role, int subject) {}

  private final List<TrainingImage> images = new ArrayList<>();
  private final PaperLayout layout;

  PaperTraining(TrainingSubjects set, PaperModel.Variant variant) {
    int subjects = set.subjects().size();
    List<TrainingImage> further = new ArrayList<>();
    for (Role role : List.of(Role.REFERENCE, Role.PROBE)) {
      for (int number = 0; number < subjects; number++) {
        TrainingSubjects.PairedSubject subject = set.subjects().get(number);
        List<Exemplar> side = role == Role.PROBE ? subject.probes() : subject.photos();
        for (int i = 0; i < side.size(); i++) {
          (i == 0 ? images : further).add(new TrainingImage(side.get(i).plain(), role, number));
        }
      }
    }
    images.addAll(further);
    if (images.size() > MOST_IMAGES) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          "The paper preset trains on at most 3,000 paired images, and these are %s. Use the tuned preset, or fewer."
              .formatted(images.size()));
    }
    layout =
        new PaperLayout(
            subjects, images.size(), Math.min(subjects, variant.prototypes()), variant.kernel());
  }

  Archive learn(List<Channel> channels, Progress progress) {
    Archive model = Archive.empty();
    List<Integer> steps = IntStream.range(0, channels.size() * Bags.COUNT).boxed().toList();
    Parallel.map(
            steps,
            "Learning subspaces",
            progress,
            i -> learn(channels.get(i / Bags.COUNT), i % Bags.COUNT))
        .forEach(bag -> model.arrays().putAll(bag.arrays()));
    TrainingFaces.putInto(model, images.stream().map(TrainingImage::face).toList());
    layout.putInto(model);
    model.settings().put("channels", channels.stream().map(Channel::name).collect(joining(" ")));
    return model;
  }

  private Archive learn(Channel channel, int bag) {
    return channel.method() == FaceMethod.P_RS
        ? onPrototypes(channel, bag)
        : onDescriptors(channel, bag);
  }

  /** P-RS: the kernel matrices of equations 3, 4, 13 and 14, stacked as X of equation 9. */
  private Archive onPrototypes(Channel channel, int bag) {
    Archive learned = Archive.empty();
    int[] patches = channel.pairing().bags().get(bag);
    List<Matrix> related = new ArrayList<>();
    List<TrainingImage> order = new ArrayList<>();
    for (Role role : Role.values()) {
      List<TrainingImage> side = images.stream().filter(image -> image.role == role).toList();
      Matrix faces =
          channel
              .pairing()
              .of(role)
              .gather(side.stream().map(TrainingImage::face).toList(), patches);
      boolean all = layout.prototypes() == faces.rows();
      Matrix prototypes = all ? faces : faces.rows(0, layout.prototypes());
      float[] faceSquares = faces.squaredLengths();
      float[] squares = Arrays.copyOf(faceSquares, prototypes.rows());
      float scale = layout.kernel().scale(prototypes);
      Matrix products = all ? faces.gram() : faces.timesTransposed(prototypes);
      related.add(layout.kernel().apply(products, faceSquares, squares, scale));
      order.addAll(side);
      learned.put(channel.part(bag, role.spelling() + "-squares"), squares);
      learned.put(channel.part(bag, role.spelling() + "-scale"), new float[] {scale});
    }
    Matrix data = Matrix.stacked(related);
    float[] mean = data.meanRow();
    data.subtract(mean);
    // The within-class scatter must have full rank, which bounds the components.
    int most = Math.min(images.size() - layout.subjects(), layout.subjects()) - 1;
    Matrix axes = Pca.of(data, data.columns()).holding(VARIANCE_KEPT).first(most).axes();
    Matrix discriminants = Lda.of(data.timesTransposed(axes), subjectsOf(order), 0);
    return with(learned, channel, bag, mean, discriminants.times(axes));
  }

  /** D-RS: the discriminants of equation 21, found through the products of the training images. */
  private Archive onDescriptors(Channel channel, int bag) {
    int[] patches = channel.pairing().bags().get(bag);
    Matrix faces =
        channel
            .pairing()
            .reference()
            .gather(images.stream().map(TrainingImage::face).toList(), patches);
    Matrix products = Channel.centreRows(faces.gram());
    float[] mean = products.meanRow();
    Pca pca = Pca.ofScatter(products.subtract(mean)).holding(VARIANCE_KEPT);
    Matrix axes = pca.axesScaled(-0.5);
    Matrix discriminants =
        Lda.of(products.timesTransposed(axes), subjectsOf(images), DIRECT_SHRINKAGE);
    return with(Archive.empty(), channel, bag, mean, discriminants.times(axes));
  }

  private static Archive with(
      Archive learned, Channel channel, int bag, float[] mean, Matrix weights) {
    learned.put(channel.part(bag, "mean"), mean);
    // A factor that all bags share changes no cosine, and this one keeps weights within half
    // precision.
    learned
        .arrays()
        .put(channel.part(bag, "weights"), HalfMatrix.narrow(weights.scale(1.0 / 64).values()));
    return learned;
  }

  private static int[] subjectsOf(List<TrainingImage> images) {
    return images.stream().mapToInt(TrainingImage::subject).toArray();
  }
}
