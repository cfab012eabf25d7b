package tragus.recognition.method;

import java.util.List;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;

/** A method's words, for the analyst and for a jury. */
public interface MethodText {
  /** One image of a gallery, as in "photo"; an "s" makes it plural. */
  String reference();

  /** What is placed on a picture, as in "eyes". */
  String landmarks();

  /** Where they lie, for the record. */
  String describe(Landmarks landmarks);

  /** What an examiner compares, in order. */
  List<String> checklist();

  /** The parts into which a line of that list opens. */
  List<String> parts(String feature);

  /** How a search worked, as it would be explained to a jury. */
  String explanation(Method method);

  /**
   * Sentences that follow the note on the pictures of its stages, where the preset departs from
   * them.
   */
  default String aboutStages(Preset preset) {
    return "";
  }

  /** What a reader should know of this kind of probe, whatever a validation says. */
  String limits(Modality probe);

  /**
   * How this kind of probe is searched while the lab has trained no model; empty if it needs none.
   */
  default String withoutModel(Modality probe) {
    return "";
  }

  /** What a reader of this list must be told about its method. */
  List<String> notes(CandidateList list);

  /** Why some people were not compared, as the rest of a sentence. */
  String notCompared(Method method);
}
