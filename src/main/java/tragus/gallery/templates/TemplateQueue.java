package tragus.gallery.templates;

import java.util.ArrayList;
import java.util.List;
import tragus.core.sample.Sample;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.recognition.installed.Methods;

/**
 * Gathers one thread's samples into batches for some matchers, without holding many large images.
 */
public final class TemplateQueue {
  private static final long MOST_PIXELS = 16_000_000;

  private final List<Matcher> matchers;
  private final List<List<Template>> made = new ArrayList<>();
  private final List<Sample> waiting = new ArrayList<>();
  private long pixels;

  public TemplateQueue(List<Matcher> matchers) {
    this.matchers = matchers;
    matchers.forEach(_ -> made.add(new ArrayList<>()));
  }

  /** Where a sample can still fail, as an ear whose region cannot be cut does, it fails alone. */
  public void add(Sample sample) {
    if (Methods.matchers(sample.modality()).makesTemplatesTogether()) {
      waiting.add(sample);
      pixels += sample.pixels();
      if (pixels > MOST_PIXELS) {
        flush();
      }
    } else {
      make(List.of(sample));
    }
  }

  /** For each matcher, the templates in the order added. */
  public List<List<Template>> finish() {
    flush();
    return made;
  }

  private void flush() {
    if (!waiting.isEmpty()) {
      make(List.copyOf(waiting));
    }
    waiting.clear();
    pixels = 0;
  }

  private void make(List<Sample> samples) {
    List<List<Template>> each =
        matchers.stream().map(matcher -> matcher.references(samples)).toList();
    for (int m = 0; m < each.size(); m++) {
      made.get(m).addAll(each.get(m));
    }
  }
}
