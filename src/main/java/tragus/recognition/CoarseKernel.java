package tragus.recognition;

import static java.nio.ByteOrder.nativeOrder;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.ShortVector.fromArray;
import static jdk.incubator.vector.ShortVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.S2F;
import static tragus.recognition.CoarseRows.SLAB;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * Multiplies {@link CoarseRows} by {@link ShortFactors}, a row to a lane. It reads two parts of the
 * gallery side by side, since a core fetches ahead along each. The sums are spelled out, because a
 * vector that passes through a method may end up on the heap.
 */
final class CoarseKernel implements CompactScan.Kernel {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
  private static final VectorSpecies<Float> FLOATS = SHORTS.withLanes(float.class);
  private static final VectorSpecies<Short> FEWER_SHORTS =
      SHORTS.withShape(VectorShape.forBitSize(SHORTS.vectorBitSize() / 2));

  /** The rows that fill a vector. */
  static final int TILE = SHORTS.length();

  /** Every probe takes its turn while so many rows of each part stay in cache. */
  private static final int ROWS_A_TURN = 256;

  /** So many probes share the shifts of a row. */
  private static final int TOGETHER = 4;

  private final List<Team> teams;
  private final List<CoarseRows> slabs;

  private record Team(int firstWord, List<ShortFactors> probes) {
    static Team of(ProbeGroup group) {
      return new Team(
          group.stretch().from(),
          IntStream.range(0, group.size())
              .mapToObj(p -> ShortFactors.of(group.probes().get(p), group.scores().get(p)))
              .toList());
    }
  }

  CoarseKernel(List<QuantisedProbe> probes, List<CoarseRows> slabs, float[][] scores) {
    teams = ProbeGroup.of(probes, scores, TOGETHER).stream().map(Team::of).toList();
    this.slabs = slabs;
  }

  /** From the start of a tile, and within one slab. */
  @Override
  public void score(int start, int end) {
    CoarseRows rows = slabs.get(start / SLAB);
    short[][] sums = new short[TOGETHER][2 * TILE];
    int half = Math.ceilDiv(end - start, 2 * TILE) * TILE;
    int last = (end - 1) / TILE * TILE;
    for (int turn = start; turn < start + half; turn += ROWS_A_TURN) {
      for (Team team : teams) {
        for (int a = turn; a < Math.min(start + half, turn + ROWS_A_TURN); a += TILE) {
          // Where the tiles do not divide by two, the last is scored twice.
          twoTiles(team, rows, a, Math.min(a + half, last), sums);
        }
      }
    }
  }

  private static void twoTiles(Team team, CoarseRows rows, int a, int b, short[][] sums) {
    int fromA = rows.place(a % SLAB, team.firstWord);
    int fromB = rows.place(b % SLAB, team.firstWord);
    if (team.probes.size() == TOGETHER) {
      fourProbes(team.probes, rows.shorts(), fromA, fromB, sums);
    }
    for (int p = 0; p < team.probes.size(); p++) {
      ShortFactors probe = team.probes.get(p);
      if (team.probes.size() < TOGETHER) {
        oneProbe(probe, rows.shorts(), fromA, fromB, sums[p]);
      }
      scaleBack(probe, sums[p], 0, rows.scales(), a);
      scaleBack(probe, sums[p], TILE, rows.scales(), b);
    }
  }

  private static void oneProbe(
      ShortFactors probe, MemorySegment shorts, int fromA, int fromB, short[] sums) {
    int[] factors = probe.ofWords();
    ShortVector ofA = ShortVector.broadcast(SHORTS, probe.start()), ofB = ofA;
    for (int word = 0; word < factors.length / 4; word++) {
      ShortVector a = fromMemorySegment(SHORTS, shorts, fromA + 2L * word * TILE, nativeOrder());
      ShortVector b = fromMemorySegment(SHORTS, shorts, fromB + 2L * word * TILE, nativeOrder());
      for (int i = 0; i < 4; i++) {
        ShortVector factor = broadcast(INTS, factors[4 * word + i]).reinterpretAsShorts();
        ofA = ofA.add(a.mul(factor));
        ofB = ofB.add(b.mul(factor));
        a = a.lanewise(LSHR, 4);
        b = b.lanewise(LSHR, 4);
      }
    }
    ofA.intoArray(sums, 0);
    ofB.intoArray(sums, TILE);
  }

  private static void fourProbes(
      List<ShortFactors> probes, MemorySegment shorts, int fromA, int fromB, short[][] sums) {
    int[] ofP = probes.get(0).ofWords(), ofQ = probes.get(1).ofWords();
    int[] ofR = probes.get(2).ofWords(), ofS = probes.get(3).ofWords();
    ShortVector pa = ShortVector.broadcast(SHORTS, probes.get(0).start()), pb = pa;
    ShortVector qa = ShortVector.broadcast(SHORTS, probes.get(1).start()), qb = qa;
    ShortVector ra = ShortVector.broadcast(SHORTS, probes.get(2).start()), rb = ra;
    ShortVector sa = ShortVector.broadcast(SHORTS, probes.get(3).start()), sb = sa;
    for (int word = 0; word < ofP.length / 4; word++) {
      ShortVector a = fromMemorySegment(SHORTS, shorts, fromA + 2L * word * TILE, nativeOrder());
      ShortVector b = fromMemorySegment(SHORTS, shorts, fromB + 2L * word * TILE, nativeOrder());
      for (int i = 0; i < 4; i++) {
        ShortVector p = broadcast(INTS, ofP[4 * word + i]).reinterpretAsShorts();
        ShortVector q = broadcast(INTS, ofQ[4 * word + i]).reinterpretAsShorts();
        ShortVector r = broadcast(INTS, ofR[4 * word + i]).reinterpretAsShorts();
        ShortVector s = broadcast(INTS, ofS[4 * word + i]).reinterpretAsShorts();
        pa = pa.add(a.mul(p));
        pb = pb.add(b.mul(p));
        qa = qa.add(a.mul(q));
        qb = qb.add(b.mul(q));
        ra = ra.add(a.mul(r));
        rb = rb.add(b.mul(r));
        sa = sa.add(a.mul(s));
        sb = sb.add(b.mul(s));
        a = a.lanewise(LSHR, 4);
        b = b.lanewise(LSHR, 4);
      }
    }
    pa.intoArray(sums[0], 0);
    pb.intoArray(sums[0], TILE);
    qa.intoArray(sums[1], 0);
    qb.intoArray(sums[1], TILE);
    ra.intoArray(sums[2], 0);
    rb.intoArray(sums[2], TILE);
    sa.intoArray(sums[3], 0);
    sb.intoArray(sums[3], TILE);
  }

  private static void scaleBack(
      ShortFactors probe, short[] sums, int from, float[] rowScales, int first) {
    // The gallery's last tile may not be full.
    int count = Math.min(TILE, probe.ofRow().length - first);
    float[] scores = count == TILE ? probe.ofRow() : new float[TILE];
    for (int row = 0; row < TILE; row += FLOATS.length()) {
      ((FloatVector) fromArray(FEWER_SHORTS, sums, from + row).convertShape(S2F, FLOATS, 0))
          .add(probe.toMiddle())
          .mul(FloatVector.fromArray(FLOATS, rowScales, first % SLAB + row))
          .mul(probe.scale())
          .intoArray(scores, count == TILE ? first + row : row);
    }
    if (count < TILE) {
      System.arraycopy(scores, 0, probe.ofRow(), first, count);
    }
  }
}
