package tragus.ui.casework;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tragus.service.Lab;
import tragus.ui.FakeChoosers;
import tragus.ui.kit.Desk;
import tragus.ui.kit.Layout;
import tragus.ui.kit.Tasks;

/** A lab in a temporary folder, and a desk whose tasks run at once, for view models' tests. */
abstract class CaseworkFixture {
  static final String CASE = "C-1";

  final Desk desk =
      new Desk(new Tasks(Runnable::run, Runnable::run), new FakeChoosers(), new Layout());
  @TempDir Path folder;
  Lab lab;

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
