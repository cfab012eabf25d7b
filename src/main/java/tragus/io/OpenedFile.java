package tragus.io;

import java.util.List;

/**
 * What a file holds.
 *
 * @param notes a sentence for each thing that reading it inferred, chose or left out
 */
public record OpenedFile<T>(T content, List<String> notes) {
  public OpenedFile {
    notes = List.copyOf(notes);
  }
}
