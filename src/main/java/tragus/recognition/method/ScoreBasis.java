package tragus.recognition.method;

/** What a method's scores depend on, which decides where a validated threshold still holds. */
public enum ScoreBasis {
  /** The two samples alone. */
  PAIR,
  /** What was learned from the whole gallery too. */
  GALLERY,
  /** The others who were compared in the same search too, as with min-max normalisation. */
  COMPARED
}
