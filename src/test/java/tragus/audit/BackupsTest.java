package tragus.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.casework.Cases;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.searches.CandidateList;

class BackupsTest {
  @TempDir Path folder;

  @Test
  void aBackupMadeWhileOpenRestoresToTheSameRecordsAndScores() throws IOException {
    Path backup = folder.resolve("backup.zip");
    CandidateList list;
    try (Lab lab = Labs.withFaces(folder.resolve("first"), 3)) {
      lab.cases().open(Cases.Intake.of("C1", "Ana"));
      list = Labs.search(lab, 2, Labs.SKETCHES.inCase("C1"));
      lab.backups().write(Destination.of(backup), Progress.NONE);
    }

    assertThat(
            Backups.restore(backup, folder.resolve("second"), Actor.account(), Progress.NONE)
                .problems())
        .isEmpty();

    try (Lab lab = Lab.open(folder.resolve("second"))) {
      assertThat(lab.cases().file("C1").searches()).containsExactly(list);
      assertThat(Labs.search(lab, 2, Labs.SKETCHES).candidates()).isEqualTo(list.candidates());
    }
    assertThatThrownBy(
            () -> Backups.restore(backup, folder.resolve("first"), Actor.account(), Progress.NONE))
        .hasMessageContaining("holds records");
    Labs.flipByte(backup, 5000);
    assertThatThrownBy(
            () -> Backups.restore(backup, folder.resolve("third"), Actor.account(), Progress.NONE))
        .hasMessageContaining("changed or damaged");
    assertThat(folder.resolve("third")).doesNotExist();
  }
}
