package tragus.ui;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Layout;
import tragus.ui.kit.WindowContext;

/** An empty lab, and a desk whose tasks run at once, for view models' tests. */
public abstract class DeskFixture {
  protected final WindowContext desk =
      new WindowContext(new Tasks(Runnable::run, Runnable::run), new FakeChoosers(), new Layout());
  @TempDir protected Path folder;
  protected Lab lab;

  @BeforeEach
  protected void openLab() {
    lab = Lab.open(folder.resolve("lab"));
    desk.workIn(lab);
  }

  @AfterEach
  protected void closeLab() {
    lab.close();
  }

  protected void enrolFaces(int people) {
    lab.enrolment().enrol("faces", Labs.photos(people), Progress.NONE);
  }
}
