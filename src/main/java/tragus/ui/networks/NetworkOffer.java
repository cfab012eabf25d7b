package tragus.ui.networks;

import javafx.beans.property.BooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Screen;
import tragus.ui.kit.WindowContext;

/** Offers networks to a workspace that has none, until the user declines. */
public final class NetworkOffer implements Screen {
  private final NetworksModel model;
  private final Notice notice;

  public NetworkOffer(Lab lab, WindowContext desk) {
    model = new NetworksModel(lab, desk.tasks());
    BooleanProperty declined = desk.layout().flag("networks-declined", false);
    notice =
        new Notice(
            Notice.Tone.INFO,
            model
                .anyAdded
                .or(declined)
                .map(
                    hidden ->
                        hidden
                            ? ""
                            : "Turned heads and video need face networks, which you add once."),
            Forms.small(
                "offer-networks",
                "Add networks…",
                () ->
                    desk.dialogs()
                        .show(
                            "Face networks",
                            new NetworksPanel(model, desk).view(),
                            Controls.button("Close", desk.dialogs()::close))),
            Forms.small("decline-networks", "No, thanks", () -> declined.set(true)));
    notice.setMaxWidth(Region.USE_PREF_SIZE);
    VBox.setMargin(notice, new Insets(24, 0, 0, 0));
  }

  @Override
  public Node view() {
    return notice;
  }

  @Override
  public void refresh() {
    model.refresh();
  }
}
