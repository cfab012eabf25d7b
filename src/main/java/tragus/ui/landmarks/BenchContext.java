package tragus.ui.landmarks;

import java.util.List;
import javafx.beans.value.ObservableValue;
import tragus.ui.kit.WindowContext;

/**
 * What the Probe screen gives a method's viewers.
 *
 * @param stamp what must stand on every picture of the file
 * @param cropStamp the same for the matcher's pictures, which may be mirrored
 * @param bags the patches of each bag of the chosen model
 */
public record BenchContext(
    WindowContext desk,
    Placement placement,
    ObservableValue<String> stamp,
    ObservableValue<String> cropStamp,
    ObservableValue<List<int[]>> bags) {}
