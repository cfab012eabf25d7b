package tragus.ui.examination;

import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.casework.examination.Drafts;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Observation;
import tragus.records.searches.Step;
import tragus.samples.Samples;
import tragus.search.Probe;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/** Records an exhibit's features with nothing but the exhibit in view. */
public final class AnalysisDialog {
  private AnalysisDialog() {}

  public static void show(
      Lab lab, WindowContext desk, Exhibit exhibit, Probe probe, Runnable recorded) {
    Job job = desk.tasks().job();
    var key = Drafts.Key.ofAnalysis(exhibit.id(), lab.actor().name());
    var viewer = new ImageViewer(desk, "Exhibit " + exhibit.id(), new Viewport());
    viewer.frame().stamp().set(DisplayText.stamp(exhibit.synthetic(), Step.mirror(probe.steps())));
    var form = new VBox(8);
    var scroll = new ScrollPane(Controls.padded(form));
    scroll.setFitToWidth(true);
    VBox side =
        Controls.column(
            Controls.muted(
                "Say what can be seen, before any candidate is. Your notes come back beside the checklist, and go in the report."),
            Controls.growing(scroll),
            new JobBar(job));
    side.setMinWidth(360);
    side.setMaxWidth(360);
    HBox body = Forms.dressed(new HBox(14, Controls.growing(viewer), side));
    body.setPrefSize(900, 500);
    var written = new SimpleObjectProperty<@Nullable DraftModel>();

    job.load(
        () -> Map.entry(Samples.whole(probe.source(), probe.steps()), lab.drafts().read(key)),
        read -> {
          var draft =
              new DraftModel(
                  desk.tasks(),
                  "",
                  exhibit.kind().modality(),
                  read.getValue(),
                  latest -> lab.drafts().keep(key, latest));
          viewer.show(ViewerImage.photograph(read.getKey()));
          form.getChildren().setAll(new JobBar(draft.saving), ChecklistForm.ofAnalysis(draft));
          written.set(draft);
        });
    desk.dialogs()
        .show(
            "Analyse exhibit " + exhibit.id(),
            body,
            Controls.button("Keep as a draft", desk.dialogs()::close),
            Forms.confirm(
                "Record the analysis",
                job,
                () -> {
                  DraftModel draft = written.get();
                  if (draft != null) {
                    List<Observation> features = draft.draft().checklist();
                    job.write(
                        () -> lab.cases().analyse(exhibit, features),
                        () -> {
                          draft.discard();
                          desk.dialogs().close();
                          recorded.run();
                        });
                  }
                }));
  }
}
