package tragus.demo.bench;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Progress;
import tragus.core.Spelled;

/** Each thing that can be timed. */
public enum Benchmark implements Spelled {
  DESCRIPTORS,
  EVALUATE,
  LC_KSVD,
  SCAN,
  ENROL,
  TRAIN,
  EARS,
  COLD,
  SCALE,
  DUPLICATES,
  WATCHES,
  SHARED;

  /** Those that need nothing but this machine. */
  public static final List<Benchmark> USUAL =
      Stream.of(values()).filter(one -> one != SHARED).toList();

  public List<Measurement> run(Bench bench, Progress progress) {
    return switch (this) {
      case DESCRIPTORS -> MethodSpeed.descriptors(bench, progress);
      case EVALUATE -> MethodSpeed.evaluation(bench, progress);
      case LC_KSVD -> MethodSpeed.dictionary(bench, progress);
      case SCAN -> ScanSpeed.of(bench.people(), progress);
      case ENROL -> WorkspaceSpeed.enrolment(bench, progress);
      case TRAIN -> WorkspaceSpeed.training(bench, progress);
      case EARS -> SearchSpeed.ears(bench, progress);
      case COLD -> SearchSpeed.cold(bench, progress);
      case DUPLICATES -> UpkeepSpeed.duplicates(bench, progress);
      case WATCHES -> UpkeepSpeed.watches(bench, progress);
      case SCALE -> SearchSpeed.scale(bench, progress);
      case SHARED -> SharedSpeed.of(bench, progress);
    };
  }
}
