package tragus.service;

import java.lang.foreign.MemorySegment;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tragus.cases.EnrolledImage;
import tragus.cases.Gallery;
import tragus.core.Modality;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.store.TemplateFile;
import tragus.store.Workspace;

/** Makes the templates that a gallery lacks from its stored originals. Cancelled work is kept. */
final class TemplateRebuild {
  private TemplateRebuild() {}

  /** An original that fails stops the whole: a list must not silently leave someone out. */
  static Gallery complete(
      Workspace workspace, String name, Modality modality, Matcher matcher, Progress progress) {
    return workspace.alone(
        progress,
        () -> {
          Gallery gallery = workspace.galleries().named(name).orElseThrow();
          TemplateFile file = workspace.derived(gallery).templates(modality, matcher);
          int slots = workspace.images(gallery).slots(modality);
          var unused = new Template(MemorySegment.ofArray(new byte[matcher.templateBytes()]));
          for (int first = file.rows(); first < slots; first += Shares.round(modality)) {
            int end = Math.min(slots, first + Shares.round(modality));
            var done = new AtomicInteger(first);
            Runnable tick =
                () -> progress.report("Making templates", done.incrementAndGet(), slots);
            SortedMap<Integer, EnrolledImage> images =
                workspace.images(gallery).inSlots(modality, first, end);
            Iterator<Template> made =
                Parallel.map(
                        Shares.of(List.copyOf(images.values())),
                        share -> templates(workspace, share, matcher, tick))
                    .stream()
                    .flatMap(List::stream)
                    .iterator();
            file.write(
                first,
                IntStream.range(first, end)
                    .mapToObj(slot -> images.containsKey(slot) ? made.next() : unused)
                    .toList());
          }
          return gallery;
        });
  }

  private static List<Template> templates(
      Workspace workspace, List<EnrolledImage> images, Matcher matcher, Runnable tick) {
    var queue = new TemplateQueue(List.of(matcher));
    for (EnrolledImage image : images) {
      queue.add(Originals.sample(workspace, image.original(), List.of()));
      tick.run();
    }
    return queue.finish().getFirst();
  }
}
