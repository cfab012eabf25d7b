package tragus.cli.base;

import tragus.core.Problem;

/** A failure under {@code --json}. The words may change between releases, and the code does not. */
public record Failure(String error, Problem.Code code) {}
