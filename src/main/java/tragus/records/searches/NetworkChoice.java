package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** The networks that serve a workspace from one change to the next, at most one in each role. */
public record NetworkChoice(@JsonProperty("networks") List<AddedNetwork> networks) {}
