package tragus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import tragus.cli.TragusCommand;
import tragus.ui.Window;

/** Joins the command line to the window. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Images and PDFs are made with AWT's classes, which must not look for a display.
    System.setProperty("java.awt.headless", "true");
    var out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
    var err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
    System.exit(TragusCommand.execute(arguments, Window::open, out, err));
  }
}
