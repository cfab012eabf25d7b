package tragus.io.manifest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Rejection;

/** OpenBR's and NIST's XML list: a signature for each person, a presentation for each file. */
final class Sigset extends DefaultHandler {
  private final Path file;
  private final ListingOptions options;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Rejection> rejected = new ArrayList<>();
  private String subject = "";
  private @Nullable Locator position;

  private Sigset(Path file, ListingOptions options) {
    this.file = file;
    this.options = options;
  }

  static Batch<Entry> entries(Path file, ListingOptions options) {
    var sigset = new Sigset(file, options);
    try (InputStream in = Files.newInputStream(file)) {
      SAXParserFactory parsers = SAXParserFactory.newDefaultNSInstance();
      parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      SAXParser parser = parsers.newSAXParser();
      parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      parser.parse(in, sigset);
    } catch (SAXParseException e) {
      String fault = "Line " + e.getLineNumber() + " is not well-formed XML: " + e.getMessage();
      throw new Problem(Problem.Code.UNREADABLE_FILE, fault, e).in(file);
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new Problem(
              Problem.Code.UNREADABLE_FILE, "The XML cannot be read: " + e.getMessage(), e)
          .in(file);
    }
    if (sigset.entries.isEmpty() && sigset.rejected.isEmpty()) {
      throw new Problem(
              Problem.Code.UNREADABLE_FILE,
              "This XML is no sigset: it has no <presentation file-name=…>.")
          .in(file);
    }
    return new Batch<>(sigset.entries, sigset.rejected);
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    position = locator;
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes) {
    if (name.endsWith("biometric-signature")) {
      subject = Subjects.named(Objects.requireNonNullElse(attributes.getValue("name"), ""));
    } else if (name.equals("presentation")) {
      add(attributes);
      Manifest.checkLength(file, entries.size() + (long) rejected.size());
    }
  }

  @Override
  public void endElement(String uri, String name, String qualified) {
    if (name.endsWith("biometric-signature")) {
      subject = "";
    }
  }

  private void add(Attributes attributes) {
    Map<String, String> fields = new LinkedHashMap<>(4);
    for (int i = 0; i < attributes.getLength(); i++) {
      fields.put(
          attributes.getLocalName(i).toLowerCase(Locale.ROOT), attributes.getValue(i).strip());
    }
    fields.values().removeIf(String::isEmpty);
    String path = Objects.requireNonNullElse(fields.remove("file-name"), "");
    try {
      if (path.isEmpty() || subject.isEmpty()) {
        throw new Problem("A presentation needs a file-name, and its signature a name.");
      }
      entries.add(
          new Entry(
              Subjects.checked(subject), options.source(Manifest.resolve(file, path)), fields));
    } catch (Problem problem) {
      int line = position == null ? 0 : position.getLineNumber();
      rejected.add(Manifest.rejection(file, line, path, problem));
    }
  }
}
