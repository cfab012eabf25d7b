package tragus.ui.surface;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Images;
import tragus.ui.viewer.ResizableCanvas;

/** Draws on the processor, where JavaFX 3D would stay blank. */
final class SoftwareRenderer extends ResizableCanvas implements Renderer {
  private @Nullable RenderRequest request;

  @Override
  public Region node() {
    return this;
  }

  @Override
  public void draw(@Nullable RenderRequest next) {
    request = next;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g) {
    if (request != null) {
      double fineness = request.mesh().equals(request.surface().fine) ? outputScale() : 1;
      int width = (int) (getWidth() * fineness);
      int height = (int) (getHeight() * fineness);
      g.drawImage(
          Images.of(GouraudShader.draw(request, width, height)), 0, 0, getWidth(), getHeight());
    }
  }
}
