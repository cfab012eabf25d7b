package tragus.ui.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tragus.casework.Cases;
import tragus.records.audit.AuditEntry;
import tragus.ui.casework.CaseworkFixture;

class AuditModelTest extends CaseworkFixture {

  @Test
  void theFilterReachesPastTheEntriesShown() {
    desk.examiner().set("Ana");
    lab.cases().open(Cases.Intake.of("Oldest", "Ana"));
    lab.workspace()
        .write(
            () ->
                IntStream.range(0, AuditModel.PAGE)
                    .mapToObj(i -> lab.workspace().audit().append("export", i, "", ""))
                    .toList());
    var model = new AuditModel(lab, desk.tasks());
    model.refresh();
    assertThat(model.entries).hasSize(AuditModel.PAGE);
    assertThat(model.older.get()).isTrue();

    model.showOlder();
    assertThat(model.entries.getLast().number()).isEqualTo(1);
    assertThat(model.older.get()).isFalse();

    model.filter.set("oldest");
    assertThat(model.entries).extracting(AuditEntry::actor).containsExactly("Ana");
  }
}
