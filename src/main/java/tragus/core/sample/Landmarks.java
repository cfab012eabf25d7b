package tragus.core.sample;

/** Where the face or ear lies in its capture, in pixels. */
public sealed interface Landmarks permits Eyes, EarPose {}
