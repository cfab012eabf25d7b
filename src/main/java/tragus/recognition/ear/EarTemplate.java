package tragus.recognition.ear;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.recognition.Template;
import tragus.recognition.ear.features.EarFeature;
import tragus.recognition.ear.icp.EarSurface;
import tragus.vision.Vector3;

/**
 * The layout of an ear's template: the side and the noise in micrometres as a short each, the
 * direction to the scanner as three floats, the surface as shorts in hundredths of a millimetre,
 * then the feature as floats. Every method reads the same one.
 */
final class EarTemplate {
  private static final ValueLayout.OfShort SHORT =
      ValueLayout.JAVA_SHORT_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final ValueLayout.OfFloat FLOAT =
      ValueLayout.JAVA_FLOAT_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final int NOISE = Short.BYTES;
  private static final int TO_SCANNER = NOISE + Short.BYTES;
  private static final int SURFACE = TO_SCANNER + 3 * Float.BYTES;
  private static final int FEATURE = SURFACE + EarSurface.GRID.size() * Short.BYTES;
  private static final short MISSING = Short.MIN_VALUE;
  private static final float STEPS_A_MM = 100;

  /** The depth that each short stands for. A search reads millions, and gaps would stall a test. */
  private static final float[] MILLIMETRES = new float[1 << Short.SIZE];

  static {
    for (int steps = Short.MIN_VALUE; steps <= Short.MAX_VALUE; steps++) {
      MILLIMETRES[(char) steps] = steps == MISSING ? Float.NaN : steps / STEPS_A_MM;
    }
  }

  private EarTemplate() {}

  static int bytes(EarFeature feature) {
    return FEATURE + feature.length() * Float.BYTES;
  }

  static Template of(Side side, EarSurface surface, float[] feature) {
    ByteBuffer bytes =
        ByteBuffer.allocate(FEATURE + feature.length * Float.BYTES).order(LITTLE_ENDIAN);
    bytes.putShort((short) (side == Side.LEFT ? 0 : 1));
    bytes.putShort((short) Math.round(1000 * surface.noise()));
    Vector3 toScanner = surface.toScanner();
    bytes
        .putFloat((float) toScanner.x())
        .putFloat((float) toScanner.y())
        .putFloat((float) toScanner.z());
    for (float z : surface.depth().values()) {
      bytes.putShort(Float.isNaN(z) ? MISSING : (short) Math.round(z * STEPS_A_MM));
    }
    bytes.asFloatBuffer().put(feature);
    return new Template(MemorySegment.ofArray(bytes.array()));
  }

  static Side side(Template template) {
    return template.bytes().get(JAVA_BYTE, 0) == 0 ? Side.LEFT : Side.RIGHT;
  }

  static EarSurface surface(Template template) {
    short[] steps = template.bytes().asSlice(SURFACE, FEATURE - SURFACE).toArray(SHORT);
    float[] depth = new float[steps.length];
    for (int i = 0; i < depth.length; i++) {
      depth[i] = MILLIMETRES[(char) steps[i]];
    }
    float[] toScanner = template.bytes().asSlice(TO_SCANNER, SURFACE - TO_SCANNER).toArray(FLOAT);
    return new EarSurface(
        new Raster(EarSurface.GRID.columns(), EarSurface.GRID.rows(), depth),
        template.bytes().get(SHORT, NOISE) / 1000.0,
        new Vector3(toScanner[0], toScanner[1], toScanner[2]));
  }

  static float[] feature(Template template) {
    return template.bytes().asSlice(FEATURE).toArray(FLOAT);
  }
}
