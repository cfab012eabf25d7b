package tragus.service.casework;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.cases.Candidate;
import tragus.cases.CandidateList;
import tragus.cases.Gallery;
import tragus.cases.Person;
import tragus.service.Names;
import tragus.store.Workspace;

/** How one enrolled person is recognised in other records: by number, by file or by name. */
record Traces(Gallery gallery, Person person, Set<String> files, Pattern names) {
  static Traces of(Workspace workspace, Gallery gallery, Person person) {
    Set<String> files =
        workspace.images(gallery).everOf(person.number()).stream()
            .map(image -> image.original().sha256())
            .collect(Collectors.toSet());
    String names =
        Stream.of(person.name(), person.subject())
            .filter(name -> !name.isBlank())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    // Whole words only, so that subject 12 is not found in 120.
    return new Traces(
        gallery,
        person,
        files,
        Pattern.compile(
            "(?<![\\p{L}\\p{N}])(?:" + names + ")(?![\\p{L}\\p{N}])",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
  }

  boolean is(CandidateList list, int number) {
    return list.gallery().id() == gallery.id() && number == person.number();
  }

  boolean listedIn(CandidateList list) {
    return list.candidates().stream().anyMatch(candidate -> is(list, candidate.person()));
  }

  boolean shownBy(String sha256, String fileName) {
    return files.contains(sha256) || namedIn(fileName);
  }

  boolean namedIn(String text) {
    return names.matcher(Names.plain(text)).find();
  }

  String withoutName(String text) {
    return names.matcher(Names.plain(text)).replaceAll(Candidate.ERASED);
  }
}
