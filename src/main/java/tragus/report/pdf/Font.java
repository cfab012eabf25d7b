package tragus.report.pdf;

import org.apache.pdfbox.pdmodel.font.PDFont;

/** A font of which a document embeds the glyphs that it uses. */
interface Font {
  boolean has(int codePoint);

  /** As a share of the type's size. */
  double advance(int codePoint);

  /** The part of the document that sets this character. */
  PDFont embedded(int codePoint);
}
