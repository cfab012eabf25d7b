package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tragus.core.Problem;

/**
 * Anything learned, in the form that is stored: named settings and named little-endian arrays.
 * Arrays that come from a file may start at any address, so read them with unaligned layouts.
 */
public record Archive(SortedMap<String, String> settings, SortedMap<String, MemorySegment> arrays) {
  /** An archive to fill. */
  public static Archive empty() {
    return new Archive(new TreeMap<>(), new TreeMap<>());
  }

  public void put(String name, float[] values) {
    arrays.put(name, MemorySegment.ofArray(values));
  }

  public void put(String name, int[] values) {
    arrays.put(name, MemorySegment.ofArray(values));
  }

  public String setting(String name) {
    return required(settings, name);
  }

  public MemorySegment array(String name) {
    return required(arrays, name);
  }

  public float[] floats(String name) {
    return array(name).toArray(JAVA_FLOAT_UNALIGNED);
  }

  private static <V> V required(Map<String, V> parts, String name) {
    V part = parts.get(name);
    if (part == null) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD, "The stored model is damaged: it lacks \"" + name + "\".");
    }
    return part;
  }
}
