package tragus.ui.surface;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Images;
import tragus.ui.viewer.Easel;

/** Draws on the processor, where JavaFX 3D would stay blank. */
final class SoftwareRenderer extends Easel implements Renderer {
  private @Nullable Shot shot;

  @Override
  public Region node() {
    return this;
  }

  @Override
  public void draw(@Nullable Shot next) {
    shot = next;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g) {
    if (shot != null) {
      double fineness = shot.mesh().equals(shot.surface().fine) ? outputScale() : 1;
      int width = (int) (getWidth() * fineness);
      int height = (int) (getHeight() * fineness);
      g.drawImage(Images.of(Rasteriser.draw(shot, width, height)), 0, 0, getWidth(), getHeight());
    }
  }
}
