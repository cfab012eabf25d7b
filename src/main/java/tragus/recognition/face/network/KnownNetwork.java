package tragus.recognition.face.network;

import java.util.Arrays;
import java.util.Optional;
import tragus.core.Spelled;

/**
 * The networks of OpenCV's model zoo that Tragus knows by their hash, and that need no JSON file.
 */
enum KnownNetwork implements Spelled {
  YUNET(
      "face_detection_yunet/face_detection_yunet_2023mar.onnx",
      "MIT",
      232_589,
      "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
      """
      {"role": "detector"}"""),
  /** Its input is that which OpenCV's {@code FaceRecognizerSF} gives it. */
  SFACE(
      "face_recognition_sface/face_recognition_sface_2021dec.onnx",
      "Apache-2.0",
      38_696_353,
      "0ba9fbfa01b5270c96627c4ef784da859931e02f04419c829e83484087c34e79",
      """
      {"width": 112, "height": 112, "eyes": [38.2946, 51.6963, 73.5318, 51.5014], "channels": "rgb"}""");

  /** Where it lies under the zoo's {@code models} folder. */
  final String path;

  final String licence;
  final long bytes;
  final String sha256;

  /** What would otherwise be its JSON file. */
  final String settings;

  KnownNetwork(String path, String licence, long bytes, String sha256, String settings) {
    this.path = path;
    this.licence = licence;
    this.bytes = bytes;
    this.sha256 = sha256;
    this.settings = settings;
  }

  static Optional<KnownNetwork> withHash(String sha256) {
    return Arrays.stream(values()).filter(known -> known.sha256.equals(sha256)).findFirst();
  }
}
