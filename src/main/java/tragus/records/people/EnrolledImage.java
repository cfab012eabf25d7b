package tragus.records.people;

import java.util.Set;

/** A photo or scan in a gallery. It never changes: new landmarks make a new one in its place. */
public record EnrolledImage(long id, int person, Original original, Set<Doubt> doubts) {}
