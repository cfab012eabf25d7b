package tragus.demo.bench;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.recognition.Template;
import tragus.records.people.Gallery;
import tragus.records.people.Original;
import tragus.search.FittedGallery;
import tragus.search.SearchRequest;
import tragus.store.workspace.Workspace;

/**
 * Fills a gallery through the real store with generated people, each of whom repeats the image and
 * template of someone already in it. An exhaustive search costs the same whatever a row holds.
 */
final class GeneratedGallery {
  private static final int A_COMMIT = 20_000;

  private GeneratedGallery() {}

  static void grow(Lab lab, SearchRequest request, int people, Progress progress) {
    Workspace workspace = lab.workspace();
    FittedGallery seed = lab.search().fitted(request, progress);
    Modality modality = request.modality().reference();
    int slots = seed.references().count();
    List<Original> originals =
        workspace.images(seed.gallery()).inSlots(modality, 0, 1000).values().stream()
            .map(image -> image.original())
            .toList();
    int wanted = people - seed.roster().people().cardinality();
    for (int done = 0; done < wanted; done += A_COMMIT) {
      progress.report("Generating " + people + " people", done, wanted);
      int first = slots + done;
      int[] added = IntStream.range(first, slots + Math.min(wanted, done + A_COMMIT)).toArray();
      Gallery gallery =
          workspace.revise(
              request.gallery(),
              "generated people",
              revision -> {
                for (int slot : added) {
                  Map<String, String> fields =
                      Map.of(
                          "name",
                          "Generated " + slot,
                          "sex",
                          slot % 2 == 0 ? "f" : "m",
                          "birth_date",
                          (1950 + slot % 55) + "-06-15");
                  revision.add(
                      revision.put("generated-" + slot, fields),
                      originals.get(slot % originals.size()));
                }
              });
      List<Template> templates =
          IntStream.of(added)
              .mapToObj(slot -> seed.references().template(slot % originals.size()))
              .toList();
      workspace.derived(gallery).templates(modality, seed.algorithm()).write(first, templates);
    }
  }
}
