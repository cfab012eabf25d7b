package tragus.ui.evaluation;


/** What can be measured. */
enum Kind {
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

  Kind(String title, String explanation) {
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
