package tragus.recognition.method;

import java.util.List;
import java.util.function.Function;
import tragus.records.searches.AddedNetwork;

/** The networks that serve a workspace. */
public interface NetworkShelf extends NetworkFiles {
  NetworkShelf NONE =
      new NetworkShelf() {
        @Override
        public List<AddedNetwork> networks() {
          return List.of();
        }

        @Override
        public <N> N open(AddedNetwork network, Class<N> type, Function<byte[], N> read) {
          throw new IllegalArgumentException("There is no network " + network.name());
        }
      };

  /** At most one in each role. */
  List<AddedNetwork> networks();
}
