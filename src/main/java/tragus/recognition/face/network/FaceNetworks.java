package tragus.recognition.face.network;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.recognition.face.detect.FaceLocator;
import tragus.recognition.face.detect.NetworkDetector;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.pose.PoseEstimator;
import tragus.recognition.method.NetworkFiles;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.NetworkRole;

/** The networks that serve a search. Either may be missing. */
public record FaceNetworks(@Nullable NetworkDetector detector, @Nullable Embedder embedder) {
  public static final FaceNetworks NONE = new FaceNetworks(null, null);

  public static FaceNetworks of(List<AddedNetwork> networks, NetworkFiles files) {
    NetworkDetector detector = null;
    Embedder embedder = null;
    for (AddedNetwork network : networks) {
      switch (network.role()) {
        case DETECTOR ->
            detector = files.open(network, NetworkDetector.class, NetworkDetector::new);
        case EMBEDDER ->
            embedder =
                files.open(network, Embedder.class, onnx -> new Embedder(onnx, network.settings()));
      }
    }
    return new FaceNetworks(detector, embedder);
  }

  /** All that is needed to locate faces, since an embedder takes time to load. */
  public static FaceNetworks detectorOf(List<AddedNetwork> networks, NetworkFiles files) {
    return of(
        networks.stream().filter(network -> network.role() == NetworkRole.DETECTOR).toList(),
        files);
  }

  /**
   * The faces in a picture, the most prominent first. Without a detector the cascades find them.
   */
  public List<Located<FaceLandmarks>> locate(Raster image, Modality modality) {
    return FaceLocator.find(image, modality, detector);
  }

  /** The face with its nose and mouth, if they were unknown and the detector finds them. */
  public Sample.Face completed(Sample.Face face) {
    if (detector == null || face.points() != null) {
      return face;
    }
    return detector
        .pointsAround(face.image(), face.eyes())
        .map(
            points ->
                new Sample.Face(
                    face.modality(), face.image(), points.withEyes(face.eyes()), face.colour()))
        .orElse(face);
  }

  public HeadPose pose(Sample.Face face) {
    return PoseEstimator.of(completed(face));
  }
}
