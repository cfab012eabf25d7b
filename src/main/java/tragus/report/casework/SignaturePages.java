package tragus.report.casework;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import tragus.records.audit.Actor;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Letterhead;
import tragus.report.pdf.Document;

/** The lab's declaration, and a place to sign for each examiner whose work the report rests on. */
record SignaturePages(Document page, CaseFile file, Letterhead lab) {
  void write(Edition edition) {
    SequencedMap<String, Set<String>> signers = new LinkedHashMap<>();
    add(signers, file.details().examiner(), "The case's examiner");
    for (Action action : file.actions()) {
      switch (action.act()) {
        case Act.Opined given ->
            add(
                signers,
                action.examiner(),
                given.verification() ? "Gave a second opinion" : "Gave a first opinion");
        case Act.Resolved _ -> add(signers, action.examiner(), "Recorded a resolution");
        default -> {}
      }
    }
    // The whole of it moves to the next page, so that no signature stands apart from what it signs.
    page.keepRoom(Math.min(500, 70 + lab.declaration().length() / 8.0 + 80 * signers.size()));
    page.heading(lab.declaration().isEmpty() ? "Signatures" : "Declaration and signatures");
    if (!lab.declaration().isEmpty()) {
      page.paragraph(lab.declaration());
    }
    if (edition.isDraft()) {
      page.warning("This is a draft, and must not be signed.");
    }
    signers.forEach(
        (name, roles) ->
            page.signatureBlock(
                name, (String.join(". ", roles) + ".\n" + lab.qualificationsOf(name)).strip()));
  }

  private static void add(Map<String, Set<String>> signers, String examiner, String role) {
    String known =
        signers.keySet().stream().filter(new Actor(examiner)::is).findFirst().orElse(examiner);
    signers.computeIfAbsent(known, _ -> new LinkedHashSet<>()).add(role);
  }
}
