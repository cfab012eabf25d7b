package tragus.records.searches;

import tragus.core.Spelled;

/** The examiner's view of whether a probe is fit to use, given before any candidate shows. */
public enum Suitability implements Spelled {
  SUITABLE,
  LIMITED,
  UNSUITABLE,
  NOT_ASSESSED;

  public String label() {
    return spelling().replace('-', ' ');
  }
}
