package tragus;

import javax.imageio.ImageIO;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.io.text.Json;
import tragus.records.people.Model;
import tragus.records.searches.CandidateList;
import tragus.store.local.LocalStore;
import tragus.vision.Mats;

/**
 * Loads on another core what a search is about to need, while the first reads the command line and
 * the workspace.
 */
final class HeadStart {
  private HeadStart() {}

  /**
   * Wait for it before exiting: a process that ends in the middle of loading a library may crash.
   */
  static Thread forSearch() {
    return Thread.ofPlatform()
        .daemon()
        .name("tragus-head-start")
        // Whatever fails here fails again where it is needed, and is explained there.
        .uncaughtExceptionHandler((_, _) -> {})
        .start(
            () -> {
              LocalStore.loadDriver();
              Json.prepareReading(Model.class);
              new Mats().close();
              ImageIO.getReaderFormatNames();
              Json.prepareReading(Landmarks.class, FileHints.class);
              Json.prepareWriting(CandidateList.class);
            });
  }
}
