package tragus.ui.surface;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.SurfaceType;

/** The camera, light and colours of a 3D viewer. Viewers that share one move together. */
public final class SurfaceViewState {
  final BooleanProperty moving = new SimpleBooleanProperty();
  final BooleanProperty movesLight = new SimpleBooleanProperty();
  final BooleanProperty measuring = new SimpleBooleanProperty();

  private final ObjectProperty<Orbit> orbit = new SimpleObjectProperty<>(Orbit.HOME);
  private final ObjectProperty<Colouring> colouring = new SimpleObjectProperty<>(Colouring.PLAIN);
  private final ObjectProperty<@Nullable SurfaceType> isolated = new SimpleObjectProperty<>();

  public void reset() {
    orbit.set(Orbit.HOME);
  }

  ObjectProperty<Orbit> orbit() {
    return orbit;
  }

  public ObjectProperty<Colouring> colouring() {
    return colouring;
  }

  public ObjectProperty<@Nullable SurfaceType> isolated() {
    return isolated;
  }
}
