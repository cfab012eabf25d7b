package tragus.recognition.method;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import tragus.core.sample.Grid;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.records.searches.Step;
import tragus.vision.Cutout;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** What a method shows of its samples, in the window, in reports and in {@code inspect}. */
public interface Views {
  /** Two surfaces once aligned, and how closely they fit. */
  record Gap(AlignedPair pair, GapFigures figures) {}

  /** The patches or blocks over the {@link #crop}. */
  Grid grid();

  /** The stage that shows the sample as it is cut for matching. */
  Stage crop();

  /** The stages that a report shows, each with its caption. */
  SequencedMap<Stage, String> reported();

  /**
   * Offers every intermediate picture. Returns the feature vector, if it is short enough to print.
   */
  float[] trace(Sample sample, Preset preset, Trace trace);

  default Map<Stage, Raster> stages(Sample sample, Preset preset) {
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    trace(sample, preset, Trace.into(stages));
    return stages;
  }

  /** One of those pictures, without making the others. */
  default Raster stage(Sample sample, Preset preset, Stage wanted) {
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    trace(
        sample,
        preset,
        (stage, picture) -> {
          if (stage == wanted) {
            stages.put(stage, picture.get());
          }
        });
    return Objects.requireNonNull(stages.get(wanted));
  }

  /** Whether the stages show the sample mirrored, which a reader must not be shown unawares. */
  boolean mirrors(Landmarks landmarks);

  /** The capture as it was read, by the name of each picture. */
  SequencedMap<String, Picture> asRead(Capture capture);

  /** The whole file after these steps, as people look at it: in colour, or as a lit surface. */
  Picture whole(Path file, List<Step> steps, Capture capture);

  /** The same picture after more steps; empty if they need the file again. */
  default Optional<Picture> further(Picture whole, List<Step> steps) {
    return Optional.empty();
  }

  /**
   * The head with its eyes level, or the whole ear. It asks for the whole picture if it needs that.
   */
  Picture portrait(Sample sample, Supplier<Picture> whole);

  /**
   * What an examiner marks up.
   *
   * @param enlarged the picture's pixels for each unit of a mark's coordinates
   * @param head the part that a chart shows, in those coordinates
   */
  record Plate(Picture picture, int enlarged, Cutout head) {
    public Picture cut(Cutout part, int width) {
      double shift = (enlarged - 1) / 2.0;
      return Framing.cut(
          picture,
          new Cutout(
              enlarged * part.x() + shift,
              enlarged * part.y() + shift,
              enlarged * part.width(),
              enlarged * part.height(),
              part.radians()),
          width);
    }
  }

  Plate plate(Sample sample, Supplier<Picture> whole);

  List<Quality> quality(Sample sample);

  /** Empty for samples that have no surface. */
  Optional<Gap> gap(Sample probe, Sample reference);

  /**
   * The place of the probe that stands for a search beside this reference. Where each person gets
   * their best score over the probes, it is the closest of those that the search compared with it.
   */
  default int closest(List<Sample> probes, Sample reference, boolean anySide) {
    return 0;
  }
}
