package tragus.casework.reporting;

import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.io.image.ImageFile;
import tragus.records.cases.Letterhead;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;
import tragus.vision.Framing;

/**
 * The lab's name, logo and declaration, and its examiners' qualifications. Each change is audited.
 */
public final class Letterheads {
  private static final int LOGO_PIXELS = 400;

  private final Documents<Letterhead> stored;

  public Letterheads(Workspace workspace) {
    stored = workspace.documents("letterhead", Letterhead.class);
  }

  public Letterhead current() {
    return stored.newest(1).stream().findFirst().orElse(Letterhead.NONE);
  }

  /** Reports that were issued keep the old one. */
  public Letterhead set(Letterhead wanted) {
    Map<String, String> qualifications = new TreeMap<>();
    wanted
        .qualifications()
        .forEach(
            (examiner, text) ->
                qualifications.put(
                    Names.checked(examiner, "An examiner"),
                    Names.limited(text, Names.LONGEST_DETAIL, "The text of the qualifications")));
    qualifications.values().removeIf(String::isEmpty);
    var checked =
        new Letterhead(
            Names.limited(wanted.name(), Names.LONGEST_DETAIL, "The lab's name"),
            wanted.logo(),
            Names.limited(wanted.declaration(), Names.LONGEST_NOTE, "The declaration"),
            qualifications);
    return checked.equals(current())
        ? checked
        : stored.add("The lab's details for reports changed", _ -> checked);
  }

  /** Any picture, made small and in the form that is stored. */
  public static String logo(Path file) {
    try {
      return Base64.getEncoder()
          .encodeToString(
              Framing.reduced(ImageFile.picture(file, Modality.PHOTO), LOGO_PIXELS).png());
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }
}
