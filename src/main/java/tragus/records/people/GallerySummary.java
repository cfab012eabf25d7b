package tragus.records.people;

/**
 * What a gallery holds.
 *
 * @param doubtful images whose located landmarks a person should look at
 */
public record GallerySummary(
    String name,
    long revision,
    int people,
    int photos,
    int scans,
    int doubtful,
    boolean synthetic) {}
