package tragus.ui.preparation;

import java.util.Arrays;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import tragus.ui.viewer.ResizableCanvas;
import tragus.vision.Picture;

/** How many pixels have each grey, from black at the left to white at the right. */
final class Histogram extends ResizableCanvas {
  private static final int BARS = 64;
  private static final int MOST_SAMPLED = 250_000;

  private int[] counts = new int[BARS];

  Histogram() {
    setMinHeight(44);
    setPrefHeight(44);
    setAccessibleText("Histogram of the prepared picture");
  }

  void show(Picture picture) {
    counts = new int[BARS];
    int[] argb = picture.argb();
    for (int i = 0; i < argb.length; i += (argb.length / MOST_SAMPLED) | 1) {
      int grey = 77 * (argb[i] >> 16 & 255) + 150 * (argb[i] >> 8 & 255) + 29 * (argb[i] & 255);
      counts[(grey * BARS) >> 16]++;
    }
    repaint();
  }

  /** By square roots, or the paper of a sketch would dwarf all that is drawn on it. */
  @Override
  protected void paint(GraphicsContext g) {
    double most = Math.max(1, Arrays.stream(counts).max().orElse(0));
    g.setFill(Color.gray(0.5));
    for (int bar = 0; bar < BARS; bar++) {
      double height = getHeight() * Math.sqrt(counts[bar] / most);
      g.fillRect(getWidth() * bar / BARS, getHeight() - height, getWidth() / BARS - 0.5, height);
    }
  }
}
