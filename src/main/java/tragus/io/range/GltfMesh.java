package tragus.io.range;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfAsset;
import de.javagl.jgltf.model.io.GltfAssetReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Vector3;

/** A glTF or GLB scene as one mesh, with each part where its nodes put it. */
final class GltfMesh {
  private static final String KIND = "glTF file";

  /** The field keeps the silenced logger from collection. */
  private static final Logger CHATTER = Logger.getLogger("de.javagl.jgltf");

  private GltfMesh() {}

  static void read(InputStream in, MeshBuilder mesh) {
    CHATTER.setLevel(Level.OFF);
    try {
      // References are never followed: evidence is one file, and an address could lead anywhere.
      GltfAsset asset = new GltfAssetReader().readWithoutReferences(in);
      requireWithinItself(asset);
      GltfModel model = GltfModels.create(asset);
      Deque<NodeModel> waiting =
          new ArrayDeque<>(
              model.getSceneModels().isEmpty()
                  ? model.getNodeModels().stream().filter(node -> node.getParent() == null).toList()
                  : model
                      .getSceneModels()
                      .get(Objects.requireNonNullElse(((GlTF) asset.getGltf()).getScene(), 0))
                      .getNodeModels());
      Set<NodeModel> seen = new HashSet<>();
      while (!waiting.isEmpty()) {
        NodeModel node = waiting.remove();
        if (!seen.add(node)) {
          throw ReadErrors.damaged(KIND);
        }
        waiting.addAll(node.getChildren());
      }
      model.getNodeModels().stream().filter(seen::contains).forEach(node -> add(node, mesh));
    } catch (Problem problem) {
      throw problem;
    } catch (IOException | RuntimeException e) {
      throw ReadErrors.damaged(KIND, e);
    }
  }

  private static void requireWithinItself(GltfAsset asset) {
    if (!(asset.getGltf() instanceof GlTF scene)) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The file is glTF 1. Export it as glTF 2 or PLY.");
    }
    if (orNone(scene.getExtensionsRequired()).stream()
        .anyMatch(name -> name.contains("draco") || name.contains("meshopt"))) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The glTF file's mesh is compressed with Draco or meshopt. Export it without compression.");
    }
    if (orNone(scene.getBuffers()).stream()
        .anyMatch(buffer -> buffer.getUri() != null && !buffer.getUri().startsWith("data:"))) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The glTF file keeps its points in another file, and evidence must be one file. Export it as GLB, or as embedded glTF.");
    }
    SizeLimit.POINTS.check(
        orNone(scene.getAccessors()).stream()
            .filter(values -> values.getBufferView() == null)
            .mapToLong(values -> values.getCount())
            .sum());
    // Textures may lie in other files, and play no part.
    scene.setImages(null);
    scene.setTextures(null);
    scene.setMaterials(null);
    orNone(scene.getMeshes())
        .forEach(
            part -> orNone(part.getPrimitives()).forEach(primitive -> primitive.setMaterial(null)));
  }

  private static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  private static void add(NodeModel node, MeshBuilder mesh) {
    float[] place = node.computeGlobalTransform(null);
    var across = new Vector3(place[0], place[1], place[2]);
    boolean mirrors =
        across
                .cross(new Vector3(place[4], place[5], place[6]))
                .dot(new Vector3(place[8], place[9], place[10]))
            < 0;
    node.getMeshModels().stream()
        .flatMap(part -> part.getMeshPrimitiveModels().stream())
        .forEach(
            primitive -> {
              AccessorModel positions = primitive.getAttributes().get("POSITION");
              if (positions != null) {
                int first = mesh.size();
                for (int i = 0; i < positions.getCount(); i++) {
                  double x = coordinate(positions, i, 0);
                  double y = coordinate(positions, i, 1);
                  double z = coordinate(positions, i, 2);
                  mesh.addPoint(
                      place[0] * x + place[4] * y + place[8] * z + place[12],
                      place[1] * x + place[5] * y + place[9] * z + place[13],
                      place[2] * x + place[6] * y + place[10] * z + place[14]);
                }
                addTriangles(primitive, first, positions.getCount(), mirrors, mesh);
              }
            });
  }

  private static void addTriangles(
      MeshPrimitiveModel primitive, int first, int points, boolean mirrors, MeshBuilder mesh) {
    AccessorModel indices = primitive.getIndices();
    int count = indices == null ? points : indices.getCount();
    int mode = primitive.getMode();
    for (int i = 0;
        mode >= GltfConstants.GL_TRIANGLES && i + 2 < count;
        i += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
      boolean reversed = mirrors != (mode == GltfConstants.GL_TRIANGLE_STRIP && i % 2 == 1);
      mesh.startFace();
      for (int corner :
          new int[] {
            mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i,
            reversed ? i + 2 : i + 1,
            reversed ? i + 1 : i + 2
          }) {
        mesh.addCorner(
            first
                + (indices == null ? corner : (long) value(indices.getAccessorData(), corner, 0)));
      }
    }
  }

  /** Quantised meshes store whole numbers, which may stand for shares of the largest. */
  private static double coordinate(AccessorModel positions, int point, int axis) {
    double value = value(positions.getAccessorData(), point, axis);
    return !positions.isNormalized()
        ? value
        : value
            / switch (positions.getComponentType()) {
              case GltfConstants.GL_BYTE -> 127;
              case GltfConstants.GL_UNSIGNED_BYTE -> 255;
              case GltfConstants.GL_SHORT -> 32767;
              default -> 65535;
            };
  }

  private static double value(AccessorData values, int element, int component) {
    return switch (values) {
      case AccessorFloatData floats -> floats.get(element, component);
      case AccessorIntData ints -> (double) ints.getLong(element, component);
      case AccessorShortData shorts -> shorts.getInt(element, component);
      case AccessorByteData bytes -> bytes.getInt(element, component);
      default -> throw ReadErrors.damaged(KIND);
    };
  }
}
