package tragus.recognition.face.render;

import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.GenericHead;
import tragus.vision.Filters;

/**
 * Makes a photo look like a probe of some modality. The looks need not be convincing. They have
 * only to vary as real probes do, so that training learns what to ignore.
 */
public final class ProbeRenderer {
  /** The chance that an artist leaves out all that lies around the head. */
  private static final double BLANK_BACKGROUND = 0.15;

  /** The chance that a camera was too far away to resolve the face. */
  private static final double DISTANT = 0.5;

  /** The chance that the picture ends within the crop. */
  private static final double TIGHT = 0.4;

  private ProbeRenderer() {}

  /** Heat leaves no trace in a photo, so a thermal image cannot be rendered from one. */
  public static boolean renders(Modality modality) {
    return modality == Modality.SKETCH || modality == Modality.NIR || modality == Modality.PHOTO;
  }

  /** A {@link FaceCrop} of a photo as a probe of this modality, in a random style. */
  public static Raster render(Raster photo, Modality modality, SplittableRandom random) {
    double black = SmoothField.quantile(photo, 0);
    double range = SmoothField.quantile(photo, 0.98) - black + 1e-3;
    Raster even = photo.map(grey -> Math.clamp((grey - black) / range, 0, 1));
    Raster probe =
        switch (modality) {
          case SKETCH -> sketch(even, random);
          case NIR -> filmed(nearInfrared(even, random), random);
          case PHOTO -> filmed(photo, random);
          default -> throw new IllegalArgumentException(modality + " cannot be rendered");
        };
    return random.nextDouble() < TIGHT ? tightlyCut(probe, random) : probe;
  }

  /**
   * Past a picture's edge, a crop repeats that edge in streaks. A model that had not learned to
   * ignore them would favour every tightly cut photo for a tightly cut probe.
   */
  private static Raster tightlyCut(Raster probe, SplittableRandom random) {
    // In pixels. The top is always cut, and each of the other sides about half the time.
    double top = random.nextDouble(30);
    double bottom = probe.height() - 1 - random.nextDouble(-20, 25);
    double left = random.nextDouble(-20, 20);
    double right = probe.width() - 1 - random.nextDouble(-20, 20);
    return Raster.of(
        probe.width(),
        probe.height(),
        (c, r) -> probe.between(Math.clamp(c, left, right), Math.clamp(r, top, bottom)));
  }

  private static Raster sketch(Raster photo, SplittableRandom random) {
    SketchStyle[] styles = SketchStyle.values();
    Raster darkness = styles[random.nextInt(styles.length)].darkness(photo, random);
    if (random.nextDouble() < BLANK_BACKGROUND) {
      darkness = SmoothField.combined(darkness, head(random), (dark, drawn) -> dark * drawn);
    }
    // The grain of the paper shows most where the pencil has been.
    return SmoothField.combined(
        darkness,
        noise(random, random.nextDouble(0.01, 0.05)),
        (dark, grain) -> Math.clamp(0.95 * (1 - dark) + grain * (1 + 4 * dark), 0, 1));
  }

  /**
   * Skin is pale and smooth, irises are light, and the lamp beside the lens reaches only the head.
   */
  private static Raster nearInfrared(Raster photo, SplittableRandom random) {
    double paling = random.nextDouble(0.35, 0.8);
    double iris = random.nextDouble(0.1, 0.5);
    double backdrop = random.nextDouble(0.05, 0.6);
    Raster head = head(random);
    Raster lamp = SmoothField.of((x, y) -> 0.9 + 0.35 * GenericHead.depth(x, y));
    Raster irises =
        SmoothField.of((x, y) -> iris * GenericHead.bell(Math.hypot(Math.abs(x) - 0.5, y) / 0.08));
    Raster skin = Filters.gaussian(photo, random.nextDouble(0.8, 1.6));
    return Raster.of(
        photo.width(),
        photo.height(),
        (c, r) ->
            Math.pow(skin.at(c, r) + irises.at(c, r), paling)
                * lamp.at(c, r)
                * (backdrop + (1 - backdrop) * head.at(c, r)));
  }

  /** Through a camera, which adds noise and may resolve as few as ten pixels between the eyes. */
  private static Raster filmed(Raster scene, SplittableRandom random) {
    double blur = random.nextDouble() < DISTANT ? random.nextDouble(1.5, 5) : 0.5;
    Raster noisy =
        SmoothField.combined(
            scene,
            noise(random, blur * random.nextDouble(0.01, 0.05)),
            (grey, noise) -> Math.clamp(grey + noise, 0, 1));
    return Filters.gaussian(noisy, blur);
  }

  /** It is 1 within a rough outline of the head, and 0 outside. */
  private static Raster head(SplittableRandom random) {
    DoubleBinaryOperator wobble = SmoothField.random(random, 0.7);
    return SmoothField.of(
        (x, y) ->
            SmoothField.within(
                Math.hypot(x / 1.55, (y + 0.1) / 2.05), 1 + 0.08 * wobble.applyAsDouble(x, y)));
  }

  private static Raster noise(SplittableRandom random, double strength) {
    return Filters.gaussian(
        Raster.of(
            FaceCrop.WIDTH, FaceCrop.HEIGHT, (_, _) -> 3.5 * strength * (random.nextFloat() - 0.5)),
        0.7);
  }
}
