package tragus.core;

/**
 * Where long work says how far it is, at least about once a second and from any thread.
 *
 * <p>It is also how work is cancelled. An interrupt would close any open {@code FileChannel}.
 */
@FunctionalInterface
public interface Progress {
  Progress NONE = (_, _, _) -> {};

  /**
   * Reports that {@code done} of {@code total} steps of a stage are finished.
   *
   * @throws Cancelled once the user has cancelled
   */
  void report(String stage, long done, long total);

  /**
   * The same progress with its stages marked as part of something larger, such as "Split 2 of 5".
   */
  default Progress within(String part) {
    return (stage, done, total) -> report(part + ": " + stage, done, total);
  }
}
