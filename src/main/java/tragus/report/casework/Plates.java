package tragus.report.casework;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.AlignedPair;
import tragus.recognition.method.Views;
import tragus.records.cases.Exhibit;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.report.AlignedMeshes;
import tragus.report.pdf.CaptionedPicture;
import tragus.report.pdf.Swatch;
import tragus.report.pdf.VectorDrawing;
import tragus.vision.FrontView;
import tragus.vision.Palette;
import tragus.vision.Picture;

/** Captioned pictures. Every probe passes through here, so that none can lose its mirror mark. */
final class Plates {
  static final String MIRRORED = "MIRRORED";
  private static final int BAR_MM = 10;

  private final Illustrations illustrations;

  Plates(Illustrations illustrations) {
    this.illustrations = illustrations;
  }

  Illustrations illustrations() {
    return illustrations;
  }

  List<CaptionedPicture> exhibit(Exhibit exhibit, List<Step> steps) {
    List<CaptionedPicture> plates = new ArrayList<>();
    illustrations
        .whole(exhibit, List.of())
        .ifPresent(picture -> plates.add(new CaptionedPicture(picture, "As received")));
    if (!steps.isEmpty()) {
      illustrations
          .whole(exhibit, steps)
          .ifPresent(picture -> plates.add(marked(picture, "As prepared", steps)));
    }
    return plates;
  }

  CaptionedPicture probe(SearchedProbe probe) {
    return marked(
        illustrations.portrait(probe.original(), probe.steps()),
        "Probe: " + Wording.probe(probe).toLowerCase(Locale.ROOT),
        probe.steps());
  }

  CaptionedPicture candidate(CandidateList list, Candidate candidate, String caption) {
    return marked(
        illustrations.portrait(illustrations.scored(list, candidate), list.referenceSteps()),
        caption,
        list.referenceSteps());
  }

  List<CaptionedPicture> stages(String whose, Original original, List<Step> steps, Preset preset) {
    Map<Stage, Raster> stages = illustrations.stages(original, steps, preset);
    return Methods.views(original.modality()).reported().entrySet().stream()
        .map(
            stage ->
                marked(
                    Palette.picture(
                        stage.getKey(), Objects.requireNonNull(stages.get(stage.getKey()))),
                    whose + ": " + stage.getValue(),
                    steps))
        .toList();
  }

  /** The key to the colours of a method's stages; empty if they need none. */
  static List<Swatch> key(Modality modality) {
    return Methods.views(modality).reported().containsKey(Stage.SURFACE_TYPES)
        ? surfaceTypes()
        : List.of();
  }

  private static List<Swatch> surfaceTypes() {
    return Arrays.stream(SurfaceType.values())
        .map(type -> new Swatch(Palette.of(type), type.label()))
        .toList();
  }

  /** The probe's whole ear from the front, coloured by its distance from the candidate. */
  static CaptionedPicture gap(Views.Gap gap, String caption) {
    AlignedPair.Laid probe = gap.pair().probe();
    Picture map =
        FrontView.of(probe.points(), AlignedMeshes.colours(probe), AlignedMeshes.NOT_COMPARED);
    return new CaptionedPicture(map, caption, "", scaleBar(map.width() * FrontView.PITCH));
  }

  /** In the lower left corner of a picture that is so many millimetres wide. */
  private static VectorDrawing scaleBar(double millimetresWide) {
    return (graphics, left, top, width, height) -> {
      int black = 0xff000000;
      double length = width * BAR_MM / millimetresWide;
      String label = BAR_MM + " mm";
      // Black alone would be lost on dark hair or a deep gap.
      graphics.box(
          left + 3, top + height - 11, length + graphics.width(label, 6.5) + 7, 9, 0xffffffff);
      graphics.box(left + 5, top + height - 7, length, 2, black);
      graphics.text(label, left + 8 + length, top + height - 4, 6.5, black);
    };
  }

  static List<Swatch> gapScale() {
    return List.of(
        new Swatch(Palette.signed(-1), "Probe 2 mm or more below"),
        new Swatch(Palette.signed(-0.5), "1 mm below"),
        new Swatch(Palette.signed(0), "No gap"),
        new Swatch(Palette.signed(0.5), "1 mm above"),
        new Swatch(Palette.signed(1), "2 mm or more above"),
        new Swatch(AlignedMeshes.NOT_COMPARED, "Not compared"));
  }

  private static CaptionedPicture marked(Picture picture, String caption, List<Step> steps) {
    return new CaptionedPicture(picture, caption, Step.mirror(steps) ? MIRRORED : "");
  }
}
