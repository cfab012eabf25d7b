package tragus.core.sample;

import java.util.Map;
import java.util.function.Supplier;

/** Is offered each intermediate picture, which costs nothing unless it is asked for. */
@FunctionalInterface
public interface Trace {
  Trace NONE = (_, _) -> {};

  void offer(Stage stage, Supplier<Raster> picture);

  /** A trace that keeps every picture. */
  static Trace into(Map<Stage, Raster> pictures) {
    return (stage, picture) -> pictures.put(stage, picture.get());
  }
}
