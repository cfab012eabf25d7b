package tragus.recognition;

import java.util.function.Supplier;

/** Keeps what a matcher learned from one revision of one gallery, so that it is learned once. */
@FunctionalInterface
public interface FitCache {
  FitCache NONE = (_, learn) -> learn.get();

  /** What is kept under this name (letters, digits and hyphens), learned now if nothing is. */
  Archive get(String name, Supplier<Archive> learn);
}
