package tragus.ui.galleries;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.SyntheticFiles;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.ui.DeskFixture;

class GalleriesModelTest extends DeskFixture {
  @Test
  void theSelectionStaysWithItsPersonWhileTheFilterKeepsThem() {
    enrolFaces(8);
    var model = new GalleriesModel(lab, desk.tasks());
    model.refresh();
    model.selected.set(4);
    String subject = model.dossier.get().title();
    model.text.set(subject);
    assertThat(model.found.get().numbers()).hasSize(1);
    assertThat(model.dossier.get().title()).isEqualTo(subject);
    model.text.set("nobody");
    assertThat(model.dossier.get()).isNull();
  }

  @Test
  void anImportStoresNothingUntilAskedAndListsEveryRejection() throws IOException {
    Files.copy(SyntheticFiles.probe(1, Modality.PHOTO), folder.resolve("a.jpg"));
    Files.writeString(folder.resolve("text.jpg"), "text");
    Path manifest =
        Files.writeString(
            folder.resolve("m.csv"),
            "subject,modality,path\na,photo,a.jpg\na,sketch,a.jpg\nb,photo,gone.jpg\nc,photo,text.jpg\n");
    var model = new ImportModel(lab, desk.tasks(), List.of(manifest), null);
    assertThat(model.preview.get().entries()).extracting(Entry::subject).containsExactly("a", "c");
    assertThat(model.preview.get().passedOver()).isEqualTo(1);
    assertThat(model.preview.get().rejected()).singleElement().asString().contains("gone.jpg");
    model.lookAt(model.plan.get().getLast());
    assertThat(model.glimpsing.problem().get()).contains("not an image");
    model.lookAt(model.plan.get().getFirst());
    assertThat(model.glimpse.get().height()).isGreaterThan(100);
    assertThat(lab.galleries().all()).isEmpty();

    model.gallery.set(" Custody ");
    List<String> told = new ArrayList<>();
    model.enrol(FileHints.NONE, told::add);
    assertThat(told).containsExactly("Custody");
    assertThat(model.outcome.get().enrolled()).isEqualTo(1);
    assertThat(model.outcome.get().rejected()).hasSize(2);
  }
}
