package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import tragus.core.sample.Modality;

/** The probe types that a lab has switched off, since some laws forbid some searches. */
public record ProbePolicy(@JsonProperty("switched_off") List<Modality> switchedOff) {}
