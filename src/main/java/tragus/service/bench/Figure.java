package tragus.service.bench;

/** One measurement. */
public record Figure(String name, double value, String unit) {}
