package tragus.core.sample;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;

/**
 * An ear's place in a range scan.
 *
 * @param column the canal's column in the scan
 * @param row the canal's row in the scan
 * @param degrees how far the ear is turned from upright, clockwise as the scan is displayed
 */
@JsonTypeName("EarPose")
public record EarPose(
    @JsonProperty("column") double column,
    @JsonProperty("row") double row,
    @JsonProperty("degrees") double degrees,
    @JsonProperty("side") Side side)
    implements Landmarks {}
