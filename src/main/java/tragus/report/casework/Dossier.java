package tragus.report.casework;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tragus.core.Sha256;
import tragus.crypto.Signer;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.io.text.Json;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Letterhead;
import tragus.records.cases.Review;
import tragus.records.people.Model;
import tragus.records.searches.CandidateList;
import tragus.search.SearchHistory;

/**
 * All that a report says, apart from its pictures. Two equal dossiers make the same report.
 *
 * @param elsewhere searches with an exhibit's file that were made outside the case
 * @param standings what the lab's validation says about each search, by its id
 * @param models the face models that the searches used
 * @param fullLists whether every listed person is named
 * @param amendments later changes to the records of listed people, for the searches that have any
 * @param fonts the names of the lab's own fonts, which decide what can be printed
 * @param signer whose key signs the PDF; null if the lab has none
 */
public record Dossier(
    CaseFile file,
    List<Elsewhere> elsewhere,
    Map<Long, ValidationVerdict> standings,
    List<Model> models,
    boolean fullLists,
    List<String> fonts,
    Letterhead letterhead,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<Long, List<SearchHistory.Amendment>> amendments,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Signer signer) {

  /** A search outside the case, and what was made of it. */
  public record Elsewhere(CandidateList list, Review review) {}

  /** Changes when anything reported does. Issuing or disclosing is no such change. */
  public String digest() {
    List<Action> work = file.actions().stream().filter(action -> !handsOut(action.act())).toList();
    var reported = new CaseFile(file.details(), file.exhibits(), file.searches(), work);
    String json =
        Json.write(
            new Dossier(
                reported,
                elsewhere,
                new TreeMap<>(standings),
                models,
                fullLists,
                fonts,
                letterhead,
                new TreeMap<>(amendments),
                signer));
    return Sha256.of(json.getBytes(StandardCharsets.UTF_8));
  }

  static boolean handsOut(Act act) {
    return act instanceof Act.Issued || act instanceof Act.Disclosed;
  }

  List<SearchHistory.Amendment> amendments(CandidateList list) {
    return amendments.getOrDefault(list.id(), List.of());
  }

  ValidationVerdict standing(CandidateList list) {
    return Objects.requireNonNull(standings.get(list.id()));
  }
}
