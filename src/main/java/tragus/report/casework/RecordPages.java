package tragus.report.casework;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.core.Release;
import tragus.crypto.Signer;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Opinion;
import tragus.report.pdf.Document;

/** The case's notes, and what lets a reader check this report against the lab's records. */
record RecordPages(Document page, CaseFile file, @Nullable Signer signer) {

  void write(Edition edition) {
    notes();
    page.keepRoom(200);
    page.heading("The record");
    var facts =
        new Facts()
            .add(
                "This report",
                edition.inWords() + " by " + edition.by() + ", with Tragus " + Release.VERSION)
            .add(
                "Head of the audit chain",
                "Entry " + edition.head().number() + "\n" + edition.head().hash());
    for (Action action : file.actions()) {
      if (action.act() instanceof Act.Issued earlier) {
        facts.add(
            "Earlier versions",
            "Version " + earlier.version() + ", " + Wording.by(action) + "\n" + earlier.sha256());
      }
    }
    facts.add("Digital signature", signature(edition));
    page.facts(facts.lines());
    if (!Opinion.among(file.actions()).isEmpty()) {
      page.note(
          "The scale of opinions has no certainty at either end: "
              + Arrays.stream(Conclusion.values())
                  .map(one -> one.label().toLowerCase(Locale.ROOT))
                  .collect(Collectors.joining("; "))
              + ".");
    }
    page.note(
        "Names of examiners are declared, not authenticated, except for work that was done signed in to a shared workspace. Times are those of the lab's computer, with their offset from UTC. Pictures are scaled and framed for the page, and the disclosure bundle holds the originals and every list. The procedure is modelled on published guidance for facial comparison; no conformity with any standard is claimed.");
  }

  private String signature(Edition edition) {
    if (edition.isDraft()) {
      return "None: a draft is not signed.";
    }
    return signer == null
        ? "None: the lab has no key. Only this file's SHA-256, compared with the lab's record, shows that it is unchanged."
        : "By the key of "
            + signer.name()
            + ", whose certificate has the SHA-256 fingerprint\n"
            + signer.fingerprint()
            + "\nA PDF reader checks the signature; this page alone proves nothing. Anyone can make a key with that name, so compare the fingerprint that the reader shows with one that you have from the lab by another way.";
  }

  private void notes() {
    List<List<String>> rows = new ArrayList<>();
    for (Action action : file.actions()) {
      if (action.act() instanceof Act.Noted note) {
        rows.add(List.of(action.examiner() + "\n" + Wording.time(action.made()), note.text()));
      }
    }
    if (!rows.isEmpty()) {
      page.heading("Notes");
      page.table(List.of("Written by", "Note"), rows);
    }
  }
}
