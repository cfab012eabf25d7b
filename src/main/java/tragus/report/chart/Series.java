package tragus.report.chart;

import tragus.evaluation.metrics.Curve;

/** One named line of a chart. */
public record Series(String name, Curve curve) {}
