package tragus.records.people;

/**
 * One revision of a gallery. Any change to its people or images makes a new revision.
 *
 * @param folder names its derived files; random, so that no other gallery's can be mistaken for
 *     them
 */
public record Gallery(long id, String name, String folder, long revision) {}
