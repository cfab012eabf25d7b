package tragus.ui.surface;

import org.junit.jupiter.api.Tag;

/** JavaFX 3D itself, which needs a display: {@code mvn -Pdisplay test} under Xvfb. */
@Tag("display")
class GpuViewerTest extends SurfaceViewerContract {
  @Override
  Class<? extends Renderer> renderer() {
    return GpuRenderer.class;
  }
}
