package tragus.io;

import java.util.List;
import tragus.core.sample.FileHints;

/**
 * What a file holds.
 *
 * @param notes a sentence for each thing that reading it inferred, chose or left out
 * @param hints those with which it reads just so again
 */
public record OpenedFile<T>(T content, List<String> notes, FileHints hints) {
  public OpenedFile {
    notes = List.copyOf(notes);
  }
}
