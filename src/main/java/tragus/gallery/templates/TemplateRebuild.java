package tragus.gallery.templates;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.recognition.VersionedMatcher;
import tragus.recognition.installed.Methods;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.samples.OpenSample;
import tragus.store.cache.TemplateFile;
import tragus.store.workspace.Workspace;

/** Makes the templates that a gallery lacks from its stored originals. Cancelled work is kept. */
public final class TemplateRebuild {
  private TemplateRebuild() {}

  /** An original that fails stops the whole: a list must not silently leave someone out. */
  public static Gallery complete(
      Workspace workspace,
      String name,
      Modality modality,
      VersionedMatcher matcher,
      Progress progress) {
    return workspace
        .store()
        .withCacheLock(
            progress,
            () -> {
              // As of one moment, since another desk may be enrolling.
              Map.Entry<Gallery, Integer> now =
                  workspace.read(
                      () -> {
                        Gallery named = workspace.galleries().named(name).orElseThrow();
                        return Map.entry(named, workspace.images(named).slots(modality));
                      });
              Gallery gallery = now.getKey();
              TemplateFile file = workspace.derived(gallery).templates(modality, matcher);
              workspace.derived(gallery).dropOtherVersions(modality, matcher);
              int slots = now.getValue();
              for (int first = file.rows(); first < slots; first += WorkShares.round(modality)) {
                int end = Math.min(slots, first + WorkShares.round(modality));
                var done = new AtomicInteger(first);
                Runnable tick =
                    () -> progress.report("Making templates", done.incrementAndGet(), slots);
                SortedMap<Integer, EnrolledImage> images =
                    workspace.images(gallery).inSlots(modality, first, end);
                List<Template> made =
                    Parallel.map(
                            WorkShares.of(List.copyOf(images.values())),
                            share -> templates(workspace, share, matcher.matcher(), tick))
                        .stream()
                        .flatMap(List::stream)
                        .toList();
                file.write(first, inSlots(first, end, images, made, matcher.matcher()));
              }
              return gallery;
            });
  }

  /** Makes damaged rows again in place, and records that it did. */
  public static void repair(
      Workspace workspace,
      String name,
      Modality modality,
      VersionedMatcher matcher,
      int[] rows,
      Progress progress) {
    workspace
        .store()
        .withCacheLock(
            progress,
            () -> {
              Gallery gallery = workspace.galleries().named(name).orElseThrow();
              TemplateFile file = workspace.derived(gallery).templates(modality, matcher);
              workspace.derived(gallery).forgetFits();
              var done = new AtomicInteger();
              Runnable tick =
                  () ->
                      progress.report(
                          "Making damaged templates again", done.incrementAndGet(), rows.length);
              Parallel.map(
                  runs(rows, Methods.matchers(modality).batch()),
                  run -> {
                    SortedMap<Integer, EnrolledImage> images =
                        workspace.images(gallery).inSlots(modality, run[0], run[1]);
                    file.put(
                        run[0],
                        inSlots(
                            run[0],
                            run[1],
                            images,
                            templates(
                                workspace, List.copyOf(images.values()), matcher.matcher(), tick),
                            matcher.matcher()));
                    return run;
                  });
              return workspace
                  .audit()
                  .append(
                      "repair",
                      gallery.id(),
                      "Gallery \""
                          + name
                          + "\": damaged templates made again from the originals: "
                          + rows.length,
                      "");
            });
  }

  /** Rising rows as ranges of neighbours, each from one row up to but not including another. */
  private static List<int[]> runs(int[] rows, int longest) {
    List<int[]> runs = new ArrayList<>();
    for (int row : rows) {
      if (runs.isEmpty() || runs.getLast()[1] != row || row - runs.getLast()[0] == longest) {
        runs.add(new int[] {row, row});
      }
      runs.getLast()[1]++;
    }
    return runs;
  }

  /** The templates in their images' slots, with zeros in the slots that are out of use. */
  private static List<Template> inSlots(
      int first,
      int end,
      Map<Integer, EnrolledImage> images,
      List<Template> made,
      Matcher matcher) {
    var unused = new Template(MemorySegment.ofArray(new byte[matcher.templateBytes()]));
    Iterator<Template> next = made.iterator();
    return IntStream.range(first, end)
        .mapToObj(slot -> images.containsKey(slot) ? next.next() : unused)
        .toList();
  }

  private static List<Template> templates(
      Workspace workspace, List<EnrolledImage> images, Matcher matcher, Runnable tick) {
    var queue = new TemplateQueue(List.of(matcher));
    for (EnrolledImage image : images) {
      queue.add(OpenSample.stored(workspace, image.original(), List.of()).sample());
      tick.run();
    }
    return queue.finish().getFirst();
  }
}
