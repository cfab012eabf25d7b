package tragus.recognition;

import tragus.core.sample.Grid;

/**
 * How alike two aligned samples are, cell by cell.
 *
 * @param similarity from 0 to 1 for each cell of the grid; NaN where it was not compared
 * @param folded whether each cell was joined with its mirror twin, so that the two have one value
 */
public record Agreement(Grid grid, float[] similarity, boolean folded) {}
