package tragus.ui.evaluation;

/** What can be measured. */
enum ExperimentKind {
  FACES("Face pairs", "Trains on two thirds of the subjects and searches for the rest."),
  EARS("Ear scans", "Enrols some scans of each subject and searches with the rest."),
  VALIDATION(
      "Validation",
      "Measures a model or gallery on people it was not trained on. Searches then state the result."),
  FACE_PAPER("The face paper's studies", "Redoes Klare and Jain (2013) on your pairs."),
  EAR_PAPER(
      "The ear paper's studies",
      "Redoes Zhang, Li, Li and Yang (2016) on people with more than six scans."),
  VECTORS("Ready ear vectors", "Runs the ear classifiers on rows of a class and its values."),
  SCORES("Another system's scores", "Reads Bob's score files, or OpenBR's matrix and mask."),
  RATIOS("Likelihood ratios", "Gives Cllr and a Tippett plot for columns of log10 ratios.");

  final String title;
  final String explanation;

  ExperimentKind(String title, String explanation) {
    this.title = title;
    this.explanation = explanation;
  }

  /** What the first file is called. */
  String data() {
    return switch (this) {
      case FACES, FACE_PAPER -> "Pairs";
      case EARS, EAR_PAPER -> "Scans";
      case VALIDATION -> "Test people";
      case VECTORS -> "Gallery vectors";
      case SCORES -> "Scores";
      case RATIOS -> "Same-source ratios";
    };
  }

  /** How the first file is laid out; empty if the explanation says so already. */
  String layout() {
    return switch (this) {
      case FACES, FACE_PAPER ->
          "A CSV with subject, modality and path, or a folder holding photos/ and sketches/.";
      case EARS, EAR_PAPER ->
          "A CSV with subject and path, or a folder with UND names or a subfolder a subject.";
      case VALIDATION ->
          "A CSV with subject, modality and path, or a folder. Add a photo or a second scan of anyone who is not in the gallery.";
      case VECTORS, SCORES, RATIOS -> "";
    };
  }

  /** What the second file is called; empty if there is none. */
  String more() {
    return switch (this) {
      case FACES, FACE_PAPER -> "Distractors (optional)";
      case VECTORS -> "Probe vectors";
      case SCORES -> "Mask (OpenBR only)";
      case RATIOS -> "Different-source ratios";
      case EARS, EAR_PAPER, VALIDATION -> "";
    };
  }
}
