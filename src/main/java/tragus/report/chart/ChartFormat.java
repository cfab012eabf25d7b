package tragus.report.chart;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import tragus.core.Spelled;
import tragus.evaluation.metrics.Curve;
import tragus.io.text.CsvExport;
import tragus.report.pdf.Document;
import tragus.store.files.WholeFile;

/** The files that a chart can be saved as. The spelling is the extension. */
public enum ChartFormat implements Spelled {
  PNG,
  PDF,
  CSV;

  private static final double WIDTH = 400;
  private static final double HEIGHT = 280;
  private static final float PIXELS_PER_POINT = 4;

  public void save(Chart chart, Path file) {
    WholeFile.write(file, out -> out.write(of(chart)));
  }

  public byte[] of(Chart chart) {
    return switch (this) {
      case PDF -> Document.of(chart.title(), chart, WIDTH, HEIGHT);
      case PNG -> png(PDF.of(chart));
      case CSV -> csv(chart);
    };
  }

  /** Drawn from the PDF with its embedded font, so it needs no display and no installed font. */
  private static byte[] png(byte[] pdf) {
    var file = new ByteArrayOutputStream();
    try (PDDocument document = Loader.loadPDF(pdf);
        var out = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(new PDFRenderer(document).renderImage(0, PIXELS_PER_POINT), "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static byte[] csv(Chart chart) {
    List<List<?>> rows = new ArrayList<>();
    rows.add(List.of("Series", chart.x().label(), chart.y().label(), "Deviation"));
    for (Series series : chart.series()) {
      Curve curve = series.curve();
      for (int i = 0; i < curve.size(); i++) {
        rows.add(List.of(series.name(), curve.x()[i], curve.y()[i], curve.deviation()[i]));
      }
    }
    return CsvExport.bytes(rows);
  }
}
