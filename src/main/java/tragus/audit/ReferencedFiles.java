package tragus.audit;

import java.util.HashMap;
import java.util.Map;
import tragus.models.Models;
import tragus.records.cases.Act;
import tragus.store.workspace.Workspace;

/** The stored files that a workspace's records name: each SHA-256 with what it is, in words. */
public record ReferencedFiles(Map<String, String> evidence, Map<String, String> models) {
  public static ReferencedFiles of(Workspace workspace) {
    return workspace.read(
        () -> {
          ReferencedFiles holdings = ofRecords(workspace);
          workspace.galleries().forEachFile(holdings.evidence::putIfAbsent);
          return holdings;
        });
  }

  /** Without the galleries' images, which may be millions. */
  static ReferencedFiles ofRecords(Workspace workspace) {
    var holdings = new ReferencedFiles(new HashMap<>(), new HashMap<>());
    Map<String, String> evidence = holdings.evidence;
    return workspace.read(
        () -> {
          workspace
              .searches()
              .forEach(
                  list -> {
                    list.files().stream()
                        .map(probe -> probe.original())
                        .filter(original -> !original.erased())
                        .forEach(
                            original ->
                                evidence.putIfAbsent(
                                    original.sha256(),
                                    original.fileName() + ", a probe of search " + list.id()));
                    if (list.caseId() != null && list.method().model() != null) {
                      holdings.models.put(
                          list.method().model(), "the model " + list.method().modelName());
                    }
                    if (list.constants() != null) {
                      evidence.put(list.constants(), "the constants of search " + list.id());
                    }
                  });
          workspace
              .exhibits()
              .forEach(
                  exhibit ->
                      evidence.put(
                          exhibit.sha256(),
                          exhibit.fileName()
                              + ", exhibit "
                              + exhibit.id()
                              + " of case "
                              + exhibit.caseId()));
          workspace
              .actions()
              .forEach(
                  action -> {
                    if (action.act() instanceof Act.Issued report) {
                      evidence.put(
                          report.sha256(),
                          "report " + report.version() + " of case " + action.caseId());
                    }
                  });
          new Models(workspace)
              .all()
              .forEach(model -> holdings.models.put(model.sha256(), "the model " + model.name()));
          workspace
              .networks()
              .forEach(
                  choice ->
                      choice
                          .networks()
                          .forEach(
                              network ->
                                  holdings.models.put(
                                      network.sha256(), "the network " + network.name())));
          return holdings;
        });
  }
}
