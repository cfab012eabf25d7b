package tragus.cases;

import java.time.OffsetDateTime;
import java.util.List;

/**
 * What an erasure removed, and where the person remains. It does not name them.
 *
 * @param person their number in the gallery
 * @param cases cases whose lists or exhibits still hold them
 * @param models the names of face models that were trained on them
 * @param galleries other galleries with the same subject or the same file, but not both
 * @param backups made while they were enrolled
 */
public record ErasureReceipt(
    long id,
    OffsetDateTime made,
    String gallery,
    int person,
    String reason,
    int images,
    int listsRedacted,
    List<String> cases,
    List<String> models,
    List<String> galleries,
    List<String> backups) {}
