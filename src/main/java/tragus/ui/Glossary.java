package tragus.ui;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;

/** The terms and abbreviations that the screens use, for an analyst who has not read the papers. */
final class Glossary {
  private record Term(String word, String meaning) {}

  private static final List<Term> TERMS =
      List.of(
          new Term("Probe, gallery", "What you search with, and the people you search among."),
          new Term(
              "Manifest",
              "A CSV table with a row for each file, and the columns subject and path."),
          new Term(
              "Preset",
              "Tuned is for real work. Paper repeats the published method, for comparison."),
          new Term(
              "p-rs, d-rs",
              "Face methods that need a trained model. Fused joins both; direct needs no model."),
          new Term(
              "Self-trained",
              "A model that a gallery learned from its own photos, redrawn as probes."),
          new Term(
              "Detector, embedder",
              "Networks that you may add: one finds faces, the other compares them."),
          new Term("Track", "One face, followed through a stretch of a video."),
          new Term(
              "icp",
              "Lays one ear on another and measures the gap. Fused does so for a shortlist."),
          new Term(
              "lc-ksvd, src, nearest",
              "Ear methods that compare the counts of surface types, block by block."),
          new Term(
              "DoG, CSDN, Gaussian",
              "Three filters of a face, which bring out edges, even out light, and smooth noise."),
          new Term(
              "Patch, bag",
              "A small square of the face, and a random set of patches that P-RS learns from."),
          new Term("H, K", "Mean and Gaussian curvature. Their signs give the nine surface types."),
          new Term(
              "Gap",
              "The typical distance between two fitted ears, less the scanners' blur and noise. Large distances are capped, so even strangers give a small one."),
          new Term(
              "Validation",
              "A stored measurement on the lab's own data, which gives searches their error rates."),
          new Term(
              "Split, distractor",
              "One random division of the test data, and a stranger added to its gallery."),
          new Term("CMC", "How often the right person is at or above each rank."),
          new Term(
              "ROC, DET",
              "Right people accepted or missed against strangers accepted, as the threshold moves."),
          new Term(
              "TAR, FAR", "The shares of right people and of strangers who reach a threshold."),
          new Term(
              "EER",
              "Equal error rate: where the share of right people missed equals that of strangers accepted."),
          new Term(
              "FNIR, FPIR",
              "How often a search misses an enrolled person, and alerts for one who is not enrolled."),
          new Term(
              "Tippett, Cllr",
              "A plot and a cost, lower being better, of how well likelihood ratios tell same from different."));

  private Glossary() {}

  static void show(WindowContext desk) {
    VBox rows = Controls.column();
    for (Term term : TERMS) {
      Label word = Controls.heading(term.word());
      word.setMinWidth(160);
      rows.getChildren().add(new HBox(8, word, Controls.text(term.meaning())));
    }
    desk.dialogs()
        .show("What the words mean", rows, Controls.button("Close", desk.dialogs()::close));
  }
}
