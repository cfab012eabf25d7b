package tragus.models;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Sha256;
import tragus.recognition.method.NetworkCatalogue;
import tragus.store.files.WholeFile;

/** Fetches one known network. It is the only code that opens a connection, and only on request. */
record NetworkDownload(NetworkCatalogue.Known network, URI address) {
  private static final String MAKERS =
      "https://media.githubusercontent.com/media/opencv/opencv_zoo/main/models/";
  private static final int PATIENCE_MILLIS = 30_000;

  /** A mirror holds the files side by side, under their own names. */
  static NetworkDownload of(NetworkCatalogue.Known network, @Nullable String mirror) {
    if (mirror == null) {
      return new NetworkDownload(network, URI.create(MAKERS + network.path()));
    }
    try {
      var address = new URI(mirror.strip().replaceFirst("/*$", "/") + fileName(network));
      if (address.getHost() == null || !String.valueOf(address.getScheme()).matches("https?")) {
        throw new URISyntaxException(mirror, "no web address");
      }
      return new NetworkDownload(network, address);
    } catch (URISyntaxException e) {
      throw new Problem(
          "\"" + mirror + "\" is not an address that begins with http:// or https://.", e);
    }
  }

  Path into(Path folder, Progress progress) {
    var received = new ByteArrayOutputStream();
    try {
      URLConnection connection = address.toURL().openConnection();
      connection.setConnectTimeout(PATIENCE_MILLIS);
      connection.setReadTimeout(PATIENCE_MILLIS);
      try (InputStream in = connection.getInputStream()) {
        byte[] piece;
        do {
          progress.report("Fetching " + network.name(), received.size(), network.bytes());
          piece = in.readNBytes(1 << 16);
          received.writeBytes(piece);
        } while (piece.length > 0 && received.size() <= network.bytes());
      }
    } catch (IOException e) {
      String why =
          e instanceof FileNotFoundException
              ? "the server does not have it"
              : "the connection failed (" + e.getMessage() + ")";
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "Cannot fetch %s from %s: %s. Nothing was added. Download that file on another machine, and add it from a disk."
              .formatted(network.name(), address, why),
          e);
    }
    if (!Sha256.of(received.toByteArray()).equals(network.sha256())) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "What came from %s is not %s: its SHA-256 should be %s. Nothing was added."
              .formatted(address, network.name(), network.sha256()));
    }
    Path file = folder.resolve(fileName(network));
    WholeFile.write(file, received::writeTo);
    return file;
  }

  private static String fileName(NetworkCatalogue.Known network) {
    return network.path().substring(network.path().lastIndexOf('/') + 1);
  }
}
