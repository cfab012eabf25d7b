package tragus.io.image.document;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tragus.io.ReadErrors;

/**
 * The XML form of an ANSI/NIST-ITL transaction. Namespaces differ between editions, so names alone
 * count.
 */
final class NistXml {
  private static final Pattern TYPE_10 =
      Pattern.compile("PackageFacialAndSMTImageRecord|PackagePhotographicBodyPartImageRecord");
  private static final Map<String, Integer> FIELDS =
      Map.of(
          "ImageCategoryCode", NistRecord.IMAGE_TYPE,
          "ImageHorizontalLineLengthPixelQuantity", NistRecord.WIDTH,
          "ImageVerticalLineLengthPixelQuantity", NistRecord.HEIGHT,
          "ImageHorizontalPixelDensityValue", NistRecord.DENSITY_ACROSS,
          "ImageVerticalPixelDensityValue", NistRecord.DENSITY_DOWN,
          "ImageCompressionAlgorithmText", NistRecord.COMPRESSION,
          "ImageColorSpaceCode", NistRecord.COLOUR_SPACE,
          "FaceImageSubjectPoseCode", NistRecord.POSE);

  private NistXml() {}

  static List<NistRecord> type10Records(byte[] file) {
    XMLInputFactory readers = XMLInputFactory.newDefaultFactory();
    readers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    List<NistRecord> records = new ArrayList<>();
    try {
      XMLStreamReader xml = readers.createXMLStreamReader(new ByteArrayInputStream(file));
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamReader.START_ELEMENT
            && (TYPE_10.matcher(xml.getLocalName()).matches()
                || xml.getLocalName().equals("FaceImage"))) {
          records.add(record(xml));
        }
      }
      return records;
    } catch (XMLStreamException | IllegalArgumentException e) {
      throw ReadErrors.damaged(NistRecord.KIND, e);
    }
  }

  /** Reads to the end of the element that has just begun. */
  private static NistRecord record(XMLStreamReader xml) throws XMLStreamException {
    String element = xml.getLocalName();
    Map<Integer, String> fields = new HashMap<>();
    byte[] image = {};
    for (int event = xml.getEventType();
        event != XMLStreamReader.END_ELEMENT || !xml.getLocalName().equals(element);
        event = xml.next()) {
      String name = event == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
      Integer field = FIELDS.get(name);
      if (field != null) {
        fields.put(field, xml.getElementText());
      } else if (name.equals("FaceImage")) {
        fields.put(NistRecord.IMAGE_TYPE, "FACE");
      } else if (name.equals("BinaryBase64Object") || name.equals("Base64BinaryObject")) {
        byte[] bytes = Base64.getMimeDecoder().decode(xml.getElementText());
        image = image.length == 0 ? bytes : image;
      }
    }
    return new NistRecord(fields, image);
  }
}
