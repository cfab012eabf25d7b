package tragus.store.shared;

import java.sql.SQLException;
import java.util.Objects;
import tragus.core.Problem;

/** Says what a server's refusal or silence means, by its SQLSTATE. */
final class ServerErrors {
  private ServerErrors() {}

  static boolean wantsPassword(SQLException e) {
    return state(e).equals("08004") && words(e).contains("password");
  }

  static boolean isLoss(SQLException e) {
    return state(e).matches("08...|57P0.");
  }

  static Problem ofSignIn(ServerAddress address, SQLException e) {
    String where = "Cannot open " + address.plain() + ": ";
    if (wantsPassword(e)) {
      return new Problem(Problem.Code.SIGN_IN, where + "the server asks for a password.", e)
          .orInACommand(
              "Put it in PGPASSWORD or ~/.pgpass, or run the command in a terminal and do not redirect its output.");
    }
    if (state(e).startsWith("28") || state(e).equals("42501")) {
      return new Problem(
          Problem.Code.SIGN_IN, where + "the server refused the sign-in: " + words(e) + ".", e);
    }
    if (state(e).equals("3D000")) {
      return new Problem(Problem.Code.NOT_FOUND, where + "the server has no such database.", e);
    }
    return new Problem(
        Problem.Code.CONNECTION,
        where
            + (words(e).contains("PKIX")
                ? "the server's certificate is not valid, or is from an authority that this desk does not trust."
                : words(e))
            + (words(e).matches("(?s).*(SSL|certificate|hostname .* verified).*")
                ? " Tragus needs TLS with a certificate that it can check. Put the certificate of the lab's authority in ~/.postgresql/root.crt, or end the address with ?sslrootcert=FILE."
                : ""),
        e);
  }

  static Problem lost(ServerAddress address, String outcome, Throwable cause) {
    return new Problem(
        Problem.Code.CONNECTION,
        "The connection to "
            + address.plain()
            + " was lost. "
            + outcome
            + " Try again once the server is back.",
        cause);
  }

  static Problem of(ServerAddress address, SQLException e) {
    String where = "Cannot use " + address.plain() + ": ";
    return switch (state(e)) {
      case "42501" -> new Problem(Problem.Code.FORBIDDEN, words(e), e);
      case "55P03", "40001", "40P01" ->
          new Problem(
              Problem.Code.BUSY, where + "another desk has held it for a long time. Try again.", e);
      case "53100" ->
          new Problem(
              Problem.Code.STORAGE,
              where + "the server's disk is full. What was saved before is unharmed.",
              e);
      case "22021" ->
          new Problem(
              Problem.Code.INVALID_INPUT,
              "A name holds a NUL character, which a shared workspace cannot store.",
              e);
      default -> new Problem(Problem.Code.STORAGE, where + words(e), e);
    };
  }

  private static String state(SQLException e) {
    return String.valueOf(e.getSQLState());
  }

  private static String words(SQLException e) {
    SQLException first = Objects.requireNonNullElse(e.getNextException(), e);
    // Without the "ERROR:" in front, in whichever language the server speaks.
    return String.valueOf(first.getMessage()).replaceFirst("^\\p{Lu}{4,}: +", "");
  }
}
