package tragus.recognition.method;

import java.util.Locale;

/**
 * One figure that helps an examiner judge whether a probe is fit to use. It decides nothing.
 *
 * @param poor whether it is past a rule of thumb and deserves a look
 */
public record Quality(String name, String value, boolean poor) {
  /** Begins the note that a search keeps of each poor figure. */
  public static final String POOR = "Poor quality.";

  public static Quality of(String name, String pattern, double value, boolean poor) {
    return new Quality(name, String.format(Locale.ROOT, pattern, value), poor);
  }
}
