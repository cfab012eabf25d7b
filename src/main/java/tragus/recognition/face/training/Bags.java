package tragus.recognition.face.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tragus.recognition.face.features.Patches;

/** The random subspaces κ of equation 12: B = 30 bags, each of a tenth of the patches. */
public final class Bags {
  public static final int COUNT = 30;
  static final int PATCHES = 15;

  private Bags() {}

  /** Java specifies this generator and this shuffle, so a seed gives the same bags everywhere. */
  public static List<int[]> drawn(long seed) {
    var random = new Random(seed);
    var patches = new ArrayList<>(IntStream.range(0, Patches.GRID.cells()).boxed().toList());
    List<int[]> bags = new ArrayList<>();
    for (int bag = 0; bag < COUNT; bag++) {
      Collections.shuffle(patches, random);
      bags.add(patches.stream().limit(PATCHES).mapToInt(i -> i).sorted().toArray());
    }
    return bags;
  }
}
