package tragus.search;

import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.ModelShelf;
import tragus.records.people.Filter;
import tragus.records.searches.Method;

/**
 * How to search. Where the model, method or preset is null, the best one is chosen.
 *
 * @param anySide whether to compare a left ear with right ones too
 */
public record SearchRequest(
    String gallery,
    Modality modality,
    @Nullable String model,
    @Nullable String method,
    @Nullable Preset preset,
    boolean anySide,
    Filter filter,
    int top,
    @Nullable String caseId) {
  public static final int USUAL_TOP = 50;

  public SearchRequest {
    if (top < 1) {
      throw new Problem("A list must hold at least one person.");
    }
  }

  /** What was asked for, and the best choice for a gallery of this size where nothing was. */
  public Method choose(ModelShelf models, int images, int people) {
    return Methods.matchers(modality)
        .choose(
            new Matchers.Choice(modality, method, model, preset, anySide, images, people), models);
  }

  public static SearchRequest of(String gallery, Modality modality) {
    return new SearchRequest(
        gallery, modality, null, null, null, false, Filter.NONE, USUAL_TOP, null);
  }

  public SearchRequest withMethod(@Nullable String otherModel, @Nullable String otherMethod) {
    return new SearchRequest(
        gallery, modality, otherModel, otherMethod, preset, anySide, filter, top, caseId);
  }

  public SearchRequest withPreset(@Nullable Preset other) {
    return new SearchRequest(gallery, modality, model, method, other, anySide, filter, top, caseId);
  }

  public SearchRequest withAnySide(boolean either) {
    return new SearchRequest(gallery, modality, model, method, preset, either, filter, top, caseId);
  }

  public SearchRequest withFilter(Filter other) {
    return new SearchRequest(gallery, modality, model, method, preset, anySide, other, top, caseId);
  }

  public SearchRequest inCase(@Nullable String other) {
    return new SearchRequest(gallery, modality, model, method, preset, anySide, filter, top, other);
  }
}
