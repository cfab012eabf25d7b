package tragus.report.casework;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tragus.cases.Act;
import tragus.cases.Action;
import tragus.cases.CandidateList;
import tragus.cases.CaseFile;
import tragus.cases.Model;
import tragus.cases.Review;
import tragus.core.Sha256;
import tragus.eval.Standing;
import tragus.text.Json;

/**
 * All that a report says, apart from its pictures. Two equal dossiers make the same report.
 *
 * @param elsewhere searches with an exhibit's file that were made outside the case
 * @param standings what the lab's validation says about each search, by its id
 * @param models the face models that the searches used
 * @param fullLists whether every listed person is named
 * @param fonts the names of the lab's own fonts, which decide what can be printed
 */
public record Dossier(
    CaseFile file,
    List<Elsewhere> elsewhere,
    Map<Long, Standing> standings,
    List<Model> models,
    boolean fullLists,
    List<String> fonts) {

  /** A search outside the case, and what was made of it. */
  public record Elsewhere(CandidateList list, Review review) {}

  /** Changes when anything reported does. Issuing or disclosing is no such change. */
  public String digest() {
    List<Action> work = file.actions().stream().filter(action -> !handsOut(action.act())).toList();
    var reported = new CaseFile(file.details(), file.exhibits(), file.searches(), work);
    String json =
        Json.write(
            new Dossier(reported, elsewhere, new TreeMap<>(standings), models, fullLists, fonts));
    return Sha256.of(json.getBytes(StandardCharsets.UTF_8));
  }

  static boolean handsOut(Act act) {
    return act instanceof Act.Issued || act instanceof Act.Disclosed;
  }

  Standing standing(CandidateList list) {
    return Objects.requireNonNull(standings.get(list.id()));
  }
}
