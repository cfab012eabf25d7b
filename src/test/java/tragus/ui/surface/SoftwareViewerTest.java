package tragus.ui.surface;

/** The headless platform has no 3D, like a machine without a GPU. */
class SoftwareViewerTest extends SurfaceViewerContract {
  @Override
  Class<? extends Renderer> renderer() {
    return SoftwareRenderer.class;
  }
}
