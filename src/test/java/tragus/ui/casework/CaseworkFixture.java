package tragus.ui.casework;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tragus.lab.Lab;
import tragus.ui.FakeChoosers;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Layout;
import tragus.ui.kit.WindowContext;

/** A lab in a temporary folder, and a desk whose tasks run at once, for view models' tests. */
public abstract class CaseworkFixture {
  public static final String CASE = "C-1";

  public final WindowContext desk =
      new WindowContext(new Tasks(Runnable::run, Runnable::run), new FakeChoosers(), new Layout());
  @TempDir Path folder;
  public Lab lab;

  @BeforeEach
  void openLab() {
    lab = Lab.open(folder.resolve("lab"));
    desk.workIn(lab);
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }
}
