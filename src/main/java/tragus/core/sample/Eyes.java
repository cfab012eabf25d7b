package tragus.core.sample;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;

/** The centres of both eyes in an upright image. "Left" is the image's left. */
@JsonTypeName("Eyes")
public record Eyes(
    @JsonProperty("left_x") double leftX,
    @JsonProperty("left_y") double leftY,
    @JsonProperty("right_x") double rightX,
    @JsonProperty("right_y") double rightY)
    implements FaceLandmarks {
  public double distance() {
    return Math.hypot(rightX - leftX, rightY - leftY);
  }

  /** Many labs mean the person's own left, which would turn the face upside down. */
  @Override
  public Eyes inImageOrder() {
    return leftX > rightX
        ? new Eyes(
            /* leftX= */ rightX, /* leftY= */ rightY, /* rightX= */ leftX, /* rightY= */ leftY)
        : this;
  }

  @Override
  public Eyes eyes() {
    return this;
  }

  @Override
  public double size() {
    return distance();
  }

  @Override
  public Eyes frame() {
    return this;
  }
}
