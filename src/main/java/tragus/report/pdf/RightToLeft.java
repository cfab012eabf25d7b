package tragus.report.pdf;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.DecompositionType;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Bidi;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Arabic and Hebrew for a PDF, which only places glyphs from left to right. */
final class RightToLeft {
  private static final List<Integer> FORM_TYPES =
      List.of(
          DecompositionType.ISOLATED,
          DecompositionType.FINAL,
          DecompositionType.INITIAL,
          DecompositionType.MEDIAL);

  private static final String LEFT_TO_RIGHT_MARK = Character.toString(0x200e);
  private static final String LAM = Character.toString(0x644);
  private static final int AFTER_LETTER = 1;
  private static final int BEFORE_LETTER = 2;

  /**
   * The shapes of each Arabic letter, and of lam with alef, as Unicode's decompositions give them.
   */
  private static final Map<String, int[]> FORMS = forms();

  private RightToLeft() {}

  /**
   * Gives each Arabic letter the shape that its neighbours call for, if the font has that shape.
   * ICU's own {@code ArabicShaping} would leave Persian and Urdu letters unjoined.
   */
  static String joined(String text, IntPredicate inFont) {
    var shaped = new StringBuilder();
    boolean linked = false;
    int at = 0;
    while (at < text.length()) {
      boolean lamAlef = at + 1 < text.length() && FORMS.containsKey(text.substring(at, at + 2));
      String letter = text.substring(at, at + (lamAlef ? 2 : 1));
      at += letter.length();
      int[] forms = FORMS.get(letter);
      if (forms == null) {
        // Persian spelling parts two letters with a non-joiner, whose work is done by the shapes.
        shaped.append(linked || !letter.equals("\u200c") || !joinsBack(text, at) ? letter : "");
        linked &= isVowelSign(letter.charAt(0));
      } else {
        boolean links = forms[BEFORE_LETTER] != 0 && joinsBack(text, at);
        int form = forms[(linked ? AFTER_LETTER : 0) + (links ? BEFORE_LETTER : 0)];
        shaped.append(form != 0 && inFont.test(form) ? Character.toString(form) : letter);
        linked = links;
      }
    }
    return shaped.toString();
  }

  /** One line of an English page, with its right-to-left stretches turned round. */
  static String inVisualOrder(String line, IntPredicate inFont) {
    if (!Bidi.requiresBidi(line.toCharArray(), 0, line.length())) {
      return line;
    }
    var bidi = new Bidi(withNumbersApart(line), Bidi.DIRECTION_LEFT_TO_RIGHT);
    String mirrored = bidi.writeReordered(Bidi.DO_MIRRORING | Bidi.REMOVE_BIDI_CONTROLS);
    // A font may have a rare symbol and lack its mirror image.
    return mirrored.codePoints().allMatch(inFont)
        ? mirrored
        : bidi.writeReordered(Bidi.REMOVE_BIDI_CONTROLS);
  }

  /**
   * A number after a right-to-left name would join it, and a date would then read backward. So only
   * one with right-to-left letters after it, too, is left in the stretch.
   */
  private static String withNumbersApart(String line) {
    var marked = new StringBuilder(line);
    boolean beforeRightToLeft = false;
    for (int at = line.length() - 1; at >= 0; at--) {
      switch (Character.getDirectionality(line.codePointAt(at))) {
        case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
            Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC ->
            beforeRightToLeft = true;
        case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> beforeRightToLeft = false;
        case Character.DIRECTIONALITY_EUROPEAN_NUMBER ->
            marked.insert(at, beforeRightToLeft ? "" : LEFT_TO_RIGHT_MARK);
        default -> {}
      }
    }
    return marked.toString();
  }

  /** Whether the next letter from here on can be joined to the one before it. */
  private static boolean joinsBack(String text, int from) {
    int at = from;
    while (at < text.length() && isVowelSign(text.charAt(at))) {
      at++;
    }
    int[] forms = at < text.length() ? FORMS.get(text.substring(at, at + 1)) : null;
    return forms != null && forms[AFTER_LETTER] != 0;
  }

  private static boolean isVowelSign(char c) {
    return Character.getType(c) == Character.NON_SPACING_MARK;
  }

  private static Map<String, int[]> forms() {
    Map<String, int[]> forms = new HashMap<>();
    IntStream.concat(IntStream.rangeClosed(0xfb50, 0xfbff), IntStream.rangeClosed(0xfe80, 0xfefc))
        .forEach(
            shape -> {
              int form =
                  FORM_TYPES.indexOf(
                      UCharacter.getIntPropertyValue(shape, UProperty.DECOMPOSITION_TYPE));
              String letters =
                  Normalizer.normalize(Character.toString(shape), Normalizer.Form.NFKC);
              if (form >= 0 && (letters.length() == 1 || letters.startsWith(LAM))) {
                forms.computeIfAbsent(letters, _ -> new int[FORM_TYPES.size()])[form] = shape;
              }
            });
    return forms;
  }
}
