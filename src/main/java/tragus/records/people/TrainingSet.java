package tragus.records.people;

import java.util.List;

/**
 * Whom a model learned from, so that validation can refuse them and erasure can find them.
 *
 * @param model the model's SHA-256
 * @param images the SHA-256 of each file
 */
public record TrainingSet(String model, List<String> subjects, List<String> images) {}
