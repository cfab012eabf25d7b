package tragus.ui.networks;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.models.Networks;
import tragus.records.searches.AddedNetwork;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** The networks that are in use or can be fetched, and the changes to them. */
final class NetworksModel {
  final ObservableList<Networks.Listed> listed = FXCollections.observableArrayList();

  /** True until the workspace is seen to have none. */
  final BooleanProperty anyAdded = new SimpleBooleanProperty(true);

  final StringProperty mirror = new SimpleStringProperty("");
  final StringProperty outcome = new SimpleStringProperty("");
  final Job working;

  private final Lab lab;
  private final Job reading;

  NetworksModel(Lab lab, Tasks tasks) {
    this.lab = lab;
    working = tasks.job();
    reading = tasks.job();
  }

  void refresh() {
    reading.load(
        () -> lab.networks().all(),
        now -> {
          if (!listed.equals(now)) {
            listed.setAll(now);
          }
          anyAdded.set(now.stream().anyMatch(Networks.Listed::added));
        });
  }

  void add(Path file) {
    change("Add " + file.getFileName(), "Added", _ -> lab.networks().add(file));
  }

  void fetch(Networks.Listed network) {
    String from = mirror.get().isBlank() ? null : mirror.get();
    change(
        "Fetch " + network.network(),
        "Added",
        progress -> lab.networks().fetch(List.of(network.network()), from, progress).getFirst());
  }

  void remove(Networks.Listed network) {
    change(
        "Remove " + network.network(),
        "Removed",
        _ -> lab.networks().remove(network.role().spelling()));
  }

  private void change(String title, String done, Function<Progress, AddedNetwork> work) {
    outcome.set("");
    working.run(
        title,
        work,
        network -> {
          outcome.set(done + " the " + network.description() + ". " + Networks.CONSEQUENCE);
          refresh();
        });
  }
}
