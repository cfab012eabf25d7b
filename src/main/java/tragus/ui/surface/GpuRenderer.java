package tragus.ui.surface;

import java.util.IdentityHashMap;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Images;
import tragus.vision.Picture;
import tragus.vision.ScanMesh;

/** Draws with JavaFX 3D. */
final class GpuRenderer extends Region implements Renderer {
  private final PhongMaterial material = new PhongMaterial();
  private final PerspectiveCamera camera = new PerspectiveCamera(true);
  private final DirectionalLight light = new DirectionalLight(Color.gray(DIFFUSE));
  private final Group model = new Group();

  // Fine and coarse both stay in the scene, so that a drag starts without an upload.
  private final IdentityHashMap<ScanMesh, MeshView> views = new IdentityHashMap<>();
  private final SubScene scene =
      new SubScene(
          new Group(
              model,
              light,
              new DirectionalLight(Color.gray(FILL)),
              new AmbientLight(Color.gray(AMBIENT))),
          1,
          1,
          true,
          SceneAntialiasing.DISABLED);
  private @Nullable RenderRequest request;
  private @Nullable Picture colours;

  GpuRenderer() {
    scene.setCamera(camera);
    scene.setManaged(false);
    getChildren().add(scene);
  }

  @Override
  public Region node() {
    return this;
  }

  @Override
  public void draw(@Nullable RenderRequest next) {
    if (next == null || request == null || !next.surface().equals(request.surface())) {
      views.clear();
      model.getChildren().clear();
    }
    request = next;
    if (next != null) {
      if (!next.colours().equals(colours)) {
        colours = next.colours();
        material.setDiffuseMap(Images.of(next.colours()));
      }
      views.computeIfAbsent(next.mesh(), mesh -> add(mesh, next.colours()));
      views.forEach((mesh, view) -> view.setVisible(mesh.equals(next.mesh())));
    }
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    scene.setWidth(Math.max(1, getWidth()));
    scene.setHeight(Math.max(1, getHeight()));
    if (request != null) {
      PerspectiveProjection projection = request.projection(scene.getWidth(), scene.getHeight());
      model.getTransforms().setAll(projection.view());
      camera.setFieldOfView(
          Math.toDegrees(2 * Math.atan(projection.height() / 2 / projection.focal())));
      camera.setNearClip(projection.near());
      camera.setFarClip(4 * projection.distance());
      light.setDirection(request.toLight().multiply(-1));
    }
  }

  private MeshView add(ScanMesh mesh, Picture texture) {
    int[] pixels = mesh.pixels();
    float[] places = new float[2 * pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int row = pixels[i] / texture.width();
      places[2 * i] = (pixels[i] % texture.width() + 0.5f) / texture.width();
      places[2 * i + 1] = (row + 0.5f) / texture.height();
    }
    // A face names a point, a normal and a texture place for each corner; ours share one number.
    int[] faces = new int[3 * mesh.geometry().corners().length];
    for (int i = 0; i < faces.length; i++) {
      faces[i] = mesh.geometry().corners()[i / 3];
    }
    var triangles = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    triangles.getPoints().setAll(mesh.geometry().points());
    triangles.getNormals().setAll(mesh.normals());
    triangles.getTexCoords().setAll(places);
    triangles.getFaces().setAll(faces);
    var view = new MeshView(triangles);
    view.setMaterial(material);
    view.setCullFace(CullFace.NONE);
    view.setMouseTransparent(true);
    model.getChildren().add(view);
    return view;
  }
}
