package tragus.cli.base;

import tragus.records.searches.AddedNetwork;
import tragus.records.searches.NetworkRole;

/** A network as commands print it. */
public record PrintedNetwork(String network, NetworkRole role, String sha256) {
  public static PrintedNetwork of(AddedNetwork network) {
    return new PrintedNetwork(network.name(), network.role(), network.sha256());
  }
}
