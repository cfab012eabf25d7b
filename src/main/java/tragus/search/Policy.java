package tragus.search;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.records.searches.ProbePolicy;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;

/** The lab's switches for probe types. Each change is audited. */
public final class Policy {
  private final Workspace workspace;
  private final Documents<ProbePolicy> policies;

  public Policy(Workspace workspace) {
    this.workspace = workspace;
    policies = workspace.documents("policy", ProbePolicy.class);
  }

  public Set<Modality> switchedOff() {
    Set<Modality> off = EnumSet.noneOf(Modality.class);
    policies.newest(1).forEach(policy -> off.addAll(policy.switchedOff()));
    return off;
  }

  public void allow(Modality probe, boolean allowed) {
    workspace.write(
        () -> {
          Set<Modality> off = switchedOff();
          if (allowed ? off.remove(probe) : off.add(probe)) {
            policies.add(
                probe.spelling() + " searches switched " + (allowed ? "on" : "off"),
                _ -> new ProbePolicy(List.copyOf(off)));
          }
          return off;
        });
  }

  public void requireAllowed(Modality probe) {
    if (switchedOff().contains(probe)) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "This lab has switched off searches with "
              + probe.spelling()
              + " probes. Whoever sets its policy can switch them on again.");
    }
  }
}
