package tragus.ui.kit;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.scene.Node;

/** The text encodings in which spreadsheets save a CSV file. */
public final class Encodings {
  private static final List<Charset> USUAL =
      Stream.of(
              "UTF-8",
              "windows-1252",
              "windows-1250",
              "windows-1251",
              "windows-1253",
              "windows-1254",
              "windows-1255",
              "windows-1256",
              "UTF-16",
              "Shift_JIS",
              "EUC-KR",
              "GB18030",
              "Big5")
          .map(Charset::forName)
          .toList();

  private Encodings() {}

  public static Node field(Property<Charset> chosen) {
    return Controls.field(
        "Text encoding", Controls.named("encoding", Controls.choice(USUAL, Charset::name, chosen)));
  }
}
