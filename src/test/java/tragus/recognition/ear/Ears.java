package tragus.recognition.ear;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import tragus.core.sample.EarPose;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.recognition.ear.locate.EarLocator;
import tragus.recognition.ear.preprocess.Gaps;

/** Generated ears, and ways to spoil them. */
public final class Ears {
  private static final Map<List<Integer>, Sample.Ear> LOCATED = new ConcurrentHashMap<>();

  private Ears() {}

  /** A left ear where the locator puts it. */
  public static Sample.Ear of(int person, int capture) {
    return LOCATED.computeIfAbsent(
        List.of(person, capture),
        _ -> located(SyntheticEars.scan(person, capture, Side.LEFT).scan()));
  }

  public static Sample.Ear located(RangeScan scan) {
    return new Sample.Ear(scan, EarLocator.find(scan, null).landmarks());
  }

  public static RangeScan mirrored(RangeScan scan) {
    return new RangeScan(
        scan.x().mirrored().map(x -> -x), scan.y().mirrored(), scan.z().mirrored());
  }

  public static Sample.Ear mirrored(Sample.Ear ear) {
    EarPose pose = ear.landmarks();
    return new Sample.Ear(
        mirrored(ear.scan()),
        new EarPose(
            ear.scan().width() - 1 - pose.column(), pose.row(), -pose.degrees(), Side.RIGHT));
  }

  public static RangeScan withDepth(RangeScan scan, Raster.Field depth) {
    Raster z = Raster.of(scan.width(), scan.height(), depth);
    return new RangeScan(Gaps.masked(scan.x(), z), Gaps.masked(scan.y(), z), z);
  }

  /** The ear with rough, broken surface over everything more than 40 pixels above its canal. */
  public static Sample.Ear underHair(Sample.Ear ear) {
    var random = new Random(1);
    Raster z = ear.scan().z();
    return new Sample.Ear(
        withDepth(
            ear.scan(),
            (c, r) ->
                r > ear.landmarks().row() - 40
                    ? z.at(c, r)
                    : random.nextInt(5) == 0 ? Double.NaN : z.at(c, r) + 5 + random.nextGaussian()),
        ear.landmarks());
  }
}
