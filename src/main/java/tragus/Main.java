package tragus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import tragus.cli.TragusCommand;
import tragus.cli.WindowsConsole;
import tragus.ui.WindowLauncher;

/** Joins the command line to the window. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    // Images and PDFs are made with AWT's classes, which must not look for a display.
    System.setProperty("java.awt.headless", "true");
    Thread loading =
        arguments.length > 2 && arguments[0].equals("search") ? HeadStart.forSearch() : null;
    WindowsConsole.showUtf8();
    var out = new PrintWriter(System.out, true, UTF_8);
    var err = new PrintWriter(System.err, true, UTF_8);
    int status = TragusCommand.execute(arguments, WindowLauncher::open, out, err);
    if (loading != null) {
      loading.join();
    }
    System.exit(status);
  }
}
