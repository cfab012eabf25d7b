package tragus.report;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.recognition.method.AlignedPair;
import tragus.recognition.method.Views;
import tragus.vision.Palette;
import tragus.vision.Picture;
import tragus.vision.ScanMesh;

/** Writes two aligned surfaces as PLY meshes, with the distance between them at every point. */
public final class AlignedMeshes {
  /** Left clear, it would look like no gap at all. */
  public static final int NOT_COMPARED = 0xff8b939e;

  private static final String MARK = "comment Aligned by Tragus, in millimetres";

  private AlignedMeshes() {}

  /**
   * Writes NAME-probe.ply and NAME-candidate.ply into a folder, and returns their paths.
   *
   * @param synthetic whether either shows an invented person
   */
  public static List<Path> write(
      Views.Gap gap, boolean synthetic, Destination folder, String name) {
    Path probe = checked(folder.resolve(name + "-probe.ply"));
    Path candidate = checked(folder.resolve(name + "-candidate.ply"));
    AlignedPair pair = gap.pair();
    List<String> notes = new ArrayList<>();
    if (synthetic) {
      notes.add("Synthetic: an invented person");
    }
    notes.add("distance: how far the probe stands out from the candidate; NaN if not compared");
    try {
      Files.createDirectories(folder.path());
      Files.write(probe, ply(pair.probe(), notes));
      if (pair.referenceMirrored()) {
        notes.add("Mirrored: this ear is of the other side");
      }
      Files.write(candidate, ply(pair.reference(), notes));
    } catch (IOException e) {
      throw Problem.cannot("write the meshes to " + folder.path(), e);
    }
    return List.of(probe, candidate);
  }

  /** The colour of the distance at each of a surface's pixels. */
  public static Picture colours(AlignedPair.Laid surface) {
    Picture map = Palette.signed(surface.signed(), AlignedPair.REACH_MM);
    return new Picture(
        map.width(),
        map.height(),
        Arrays.stream(map.argb()).map(colour -> colour == 0 ? NOT_COMPARED : colour).toArray());
  }

  private static Path checked(Destination file) {
    return file.checkedByStart("an aligned mesh", start -> start.contains(MARK));
  }

  private static byte[] ply(AlignedPair.Laid surface, List<String> notes) {
    ScanMesh mesh = ScanMesh.of(surface.points(), 1);
    int[] pixels = mesh.pixels();
    int[] corners = mesh.geometry().corners();
    List<String> lines = new ArrayList<>(List.of("ply", "format binary_little_endian 1.0", MARK));
    notes.forEach(note -> lines.add("comment " + note));
    lines.add("element vertex " + pixels.length);
    Stream.of(
            "float x",
            "float y",
            "float z",
            "uchar red",
            "uchar green",
            "uchar blue",
            "float distance")
        .forEach(property -> lines.add("property " + property));
    lines.add("element face " + corners.length / 3);
    lines.add("property list uchar int vertex_indices");
    lines.add("end_header\n");
    byte[] header = String.join("\n", lines).getBytes(StandardCharsets.US_ASCII);

    ByteBuffer bytes =
        ByteBuffer.allocate(header.length + 19 * pixels.length + 13 * corners.length / 3)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(header);
    float[] points = mesh.geometry().points();
    int[] colours = colours(surface).argb();
    for (int i = 0; i < pixels.length; i++) {
      int colour = colours[pixels[i]];
      bytes.putFloat(points[3 * i]).putFloat(points[3 * i + 1]).putFloat(points[3 * i + 2]);
      bytes.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
      bytes.putFloat(surface.signed().values()[pixels[i]]);
    }
    for (int i = 0; i < corners.length; i += 3) {
      bytes.put((byte) 3).putInt(corners[i]).putInt(corners[i + 1]).putInt(corners[i + 2]);
    }
    return bytes.array();
  }
}
