package tragus.store.shared;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.store.FileStore;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

/**
 * Files in the database, in pieces. One that is used is fetched into a folder of this desk.
 *
 * @param spare a second connection, so that a long transfer holds up no other thread, and a
 *     transaction's helper threads can fetch files
 */
record ServerFiles(
    String shelf, PostgresDatabase main, PostgresDatabase spare, FetchedFiles fetched)
    implements FileStore {
  private static final int A_PIECE = 4 << 20;

  private PostgresDatabase database() {
    return main.isInTransaction() ? main : spare.fresh();
  }

  @Override
  public String keep(WholeFile.Content content) {
    Path aside = fetched.aside();
    try {
      String sha256 = WholeFile.write(aside, content);
      keep(aside, sha256);
      return sha256;
    } finally {
      Folders.delete(aside);
    }
  }

  @Override
  public void keep(Path file, String sha256) {
    PostgresDatabase database = database();
    database.aside(
        () -> {
          if (database.is("SELECT begin_file(?, ?)", shelf, sha256)) {
            send(database, shelf, file, sha256);
          } else if (!refusal(database, sha256).isEmpty()) {
            // It is another team's too, and the server takes nobody's word for having it.
            database.call("SELECT begin_file('shown', ?)", sha256);
            send(database, "shown", file, sha256);
            database.call("SELECT accept_shown(?)", sha256);
          }
          return sha256;
        });
    claim(sha256);
  }

  private static void send(PostgresDatabase database, String shelf, Path file, String sha256) {
    MessageDigest digest = Sha256.digest();
    try (InputStream in = Files.newInputStream(file)) {
      int place = 0;
      for (byte[] piece = in.readNBytes(A_PIECE);
          piece.length > 0;
          piece = in.readNBytes(A_PIECE)) {
        digest.update(piece);
        database.call("SELECT add_piece(?, ?, ?, ?)", shelf, sha256, place++, piece);
      }
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
    if (!HexFormat.of().formatHex(digest.digest()).equals(sha256)) {
      throw new Problem(Problem.Code.BUSY, "The file changed while it was being read. Try again.")
          .in(file);
    }
  }

  @Override
  public void claim(String sha256) {
    if (main.isInTransaction()) {
      main.call("SELECT claim_file(?, ?)", shelf, sha256);
    }
  }

  @Override
  public boolean has(String sha256) {
    return database().is("SELECT has_file(?, ?)", shelf, sha256);
  }

  /**
   * The server is asked even for a file that is here, since the right to read it may have ended.
   */
  @Override
  public Path checked(String sha256) {
    String refusal = refusal(database(), sha256);
    if (!refusal.isEmpty()) {
      throw new Problem(Problem.Code.FORBIDDEN, refusal);
    }
    return fetched.get(sha256, out -> receive(sha256, out));
  }

  /** Here, where this user may read it: the server's own word is worth less. */
  @Override
  public void check(String sha256) {
    if (refusal(database(), sha256).isEmpty()) {
      try {
        receive(sha256, OutputStream.nullOutputStream());
      } catch (IOException e) {
        throw Problem.cannot("read the stored file " + sha256, e);
      }
    } else if (!database().is("SELECT is_intact(?, ?)", shelf, sha256)) {
      throw changed(sha256);
    }
  }

  /** Why this user may not read a file; empty if they may. */
  private String refusal(PostgresDatabase database, String sha256) {
    return database
        .first(
            "SELECT coalesce(refusal(?1, ?2), '') WHERE has_file(?1, ?2)",
            row -> row.getString(1),
            shelf,
            sha256)
        .orElseThrow(() -> missing(sha256));
  }

  private void receive(String sha256, OutputStream out) throws IOException {
    MessageDigest digest = Sha256.digest();
    byte[] piece;
    int place = 0;
    do {
      piece =
          database()
              .first(
                  "SELECT coalesce(read_piece(?, ?, ?), '')",
                  row -> row.getBytes(1),
                  shelf,
                  sha256,
                  place++)
              .orElseThrow();
      digest.update(piece);
      out.write(piece);
    } while (piece.length == A_PIECE);
    if (!HexFormat.of().formatHex(digest.digest()).equals(sha256)) {
      throw changed(sha256);
    }
  }

  private static Problem missing(String sha256) {
    return new Problem(Problem.Code.NOT_FOUND, "The server has no stored file " + sha256 + ".");
  }

  private static Problem changed(String sha256) {
    return new Problem(
        Problem.Code.DAMAGED_RECORD,
        "The stored file " + sha256 + " has been changed on the server. Restore a backup.");
  }

  /** The server keeps a file that any record names, even one that this user cannot see. */
  @Override
  public void delete(String sha256) {
    main.call("SELECT drop_file(?, ?)", shelf, sha256);
    fetched.delete(sha256);
  }

  @Override
  public void retain(Set<String> needed) {
    spareFiles("").stream().filter(sha256 -> !needed.contains(sha256)).forEach(this::delete);
  }

  @Override
  public boolean hasIncoming() {
    return !spareFiles(" AND loose").isEmpty();
  }

  @Override
  public void sweep(Predicate<String> named) {
    spareFiles(" AND loose")
        .forEach(
            sha256 -> {
              if (named.test(sha256)) {
                claim(sha256);
              } else {
                delete(sha256);
              }
            });
  }

  private List<String> spareFiles(String condition) {
    return main.list(
        "SELECT sha256 FROM spare_file WHERE shelf = ?" + condition,
        row -> row.getString(1),
        shelf);
  }

  /** Deletes this desk's copies of the files that no search, case or gallery names any more. */
  void forgetUnneeded() {
    fetched.hashes().stream()
        .filter(sha256 -> !main.is("SELECT is_needed(?, ?)", shelf, sha256))
        .forEach(fetched::delete);
  }
}
