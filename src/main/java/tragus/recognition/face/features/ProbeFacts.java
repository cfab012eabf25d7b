package tragus.recognition.face.features;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.numeric.HalfMatrix;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.embedding.Embeddings;
import tragus.recognition.face.pose.PoseEstimator;

/**
 * What a search needs of a probe beyond its features, and training needs of its images.
 *
 * @param yaw in degrees
 * @param size the pixels between the eyes in the original, were the face frontal
 * @param crops the {@link FaceCrop}, and for a turned head some guesses at its frontal view
 * @param mirrored the embeddings of its mirror image
 */
public record ProbeFacts(
    Modality modality, double yaw, double size, List<HalfMatrix> crops, Embeddings mirrored) {
  /** Less yaw than this is what the models learn to ignore. */
  private static final double LEAST_UNDONE = 15;

  /** With more, too little of the front is in view. */
  private static final double MOST_UNDONE = 55;

  /** The guesses lie this many degrees either side of the estimated yaw. */
  private static final double DOUBT = 8;

  public static ProbeFacts of(Sample.Face face, Raster crop, Embeddings mirrored) {
    double yaw = PoseEstimator.of(face).yaw();
    List<Raster> crops = new ArrayList<>(List.of(crop));
    for (double guess : List.of(yaw - DOUBT, yaw + DOUBT)) {
      if (Math.abs(yaw) >= LEAST_UNDONE && Math.abs(guess) <= MOST_UNDONE) {
        crops.add(FaceCrop.frontalised(face, guess));
      }
    }

    return new ProbeFacts(
        face.modality(),
        yaw,
        face.landmarks().size(),
        crops.stream().map(ProbeFacts::packed).toList(),
        mirrored);
  }

  /** Those of a face that was rendered as a crop. */
  public static ProbeFacts rendered(Modality modality, Raster crop) {
    return new ProbeFacts(modality, 0, FaceCrop.UNIT, List.of(packed(crop)), Embeddings.NONE);
  }

  public Raster crop(int number) {
    return new Raster(FaceCrop.WIDTH, FaceCrop.HEIGHT, crops.get(number).widened().values());
  }

  /** The same with each crop changed. */
  public ProbeFacts withCrops(UnaryOperator<Raster> change) {
    return new ProbeFacts(
        modality,
        yaw,
        size,
        IntStream.range(0, crops.size()).mapToObj(i -> packed(change.apply(crop(i)))).toList(),
        mirrored);
  }

  private static HalfMatrix packed(Raster crop) {
    return new HalfMatrix(HalfMatrix.narrow(crop.values()), crop.width());
  }
}
