package tragus.io.manifest;

import java.util.Map;
import tragus.core.sample.Source;

/**
 * One file of one person.
 *
 * @param fields the manifest's other columns, by lower-case header; empty cells are left out
 */
public record Entry(String subject, Source source, Map<String, String> fields) {}
