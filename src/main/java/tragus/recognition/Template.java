package tragus.recognition;

import java.lang.foreign.MemorySegment;

/** What a matcher keeps of one sample, little-endian and laid out as that matcher likes. */
public record Template(MemorySegment bytes) {}
