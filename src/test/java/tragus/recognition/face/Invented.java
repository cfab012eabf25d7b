package tragus.recognition.face;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.demo.synthetic.face.SyntheticFaces;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Template;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.training.Exemplar;

/** Generated faces and models trained on them, each made once for all the tests. */
public final class Invented {
  public static final int TRAINED = 40;

  /** People from this number on took no part in training. */
  public static final int STRANGERS = 101;

  private static final Map<String, Sample.Face> FACES = new ConcurrentHashMap<>();
  private static final Map<Preset, FaceModel> MODELS = new ConcurrentHashMap<>();

  private Invented() {}

  public static Sample.Face face(int person, int capture, Modality modality) {
    return FACES.computeIfAbsent(
        person + " " + capture + modality,
        _ -> SyntheticFaces.capture(person, capture, modality).sample());
  }

  public static Sample.Face photo(int person) {
    return face(person, 0, Modality.PHOTO);
  }

  public static Sample.Face sketch(int person) {
    return face(person, 1, Modality.SKETCH);
  }

  public static List<Exemplar> pairs(int people, IntFunction<Sample.Face> probe, Recipe recipe) {
    List<Exemplar> exemplars = new ArrayList<>();
    Parallel.map(
            IntStream.rangeClosed(1, people).boxed().toList(),
            i ->
                List.of(
                    Exemplar.of("p" + i, photo(i), recipe),
                    Exemplar.of("p" + i, probe.apply(i), recipe)))
        .forEach(exemplars::addAll);
    return exemplars;
  }

  public static FaceModel sketchModel(Preset preset) {
    Recipe recipe = Recipe.of(preset, null, null);
    return MODELS.computeIfAbsent(
        preset,
        _ ->
            FaceModel.train(
                pairs(TRAINED, Invented::sketch, recipe), Modality.SKETCH, recipe, Progress.NONE));
  }

  public static List<Sample> strangers(int count, IntFunction<Sample.Face> face) {
    return IntStream.range(STRANGERS, STRANGERS + count).<Sample>mapToObj(face).toList();
  }

  public static References onePerPerson(List<Template> templates) {
    return References.of(
        templates, IntStream.range(0, templates.size()).toArray(), templates.size());
  }

  public static Scores search(Matcher matcher, References gallery, Query query) {
    return matcher
        .fit(gallery, FitCache.NONE, Progress.NONE)
        .score(List.of(query), Progress.NONE)
        .getFirst();
  }

  /** The share of the probes whose mate, the photo of the same number, comes first. */
  public static double rank1(FaceMatcher matcher, List<Sample> probes, List<Sample> photos) {
    List<Query> queries =
        matcher
            .asProbes(Parallel.map(probes, probe -> matcher.recipe().describe((Sample.Face) probe)))
            .stream()
            .map(Query::of)
            .toList();
    List<Scores> scores =
        matcher
            .fit(onePerPerson(matcher.references(photos)), FitCache.NONE, Progress.NONE)
            .score(queries, Progress.NONE);
    return IntStream.range(0, probes.size()).filter(i -> scores.get(i).top(1)[0] == i).count()
        / (double) probes.size();
  }

  /** With noise of this standard deviation in every pixel. */
  public static Sample.Face grainy(Sample.Face face, double deviation) {
    var random = new SplittableRandom(0);
    return new Sample.Face(
        face.modality(),
        face.image().map(grey -> Math.clamp(grey + deviation * random.nextGaussian(), 0, 1)),
        face.eyes());
  }

  public static Sample.Face mirrored(Sample.Face face) {
    Eyes eyes = face.eyes();
    double last = face.image().width() - 1;
    return new Sample.Face(
        face.modality(),
        face.image().mirrored(),
        new Eyes(last - eyes.rightX(), eyes.rightY(), last - eyes.leftX(), eyes.leftY()));
  }
}
