package tragus.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A refusal or failure whose message tells the user the cause and, where there is one, the remedy.
 */
public final class Problem extends RuntimeException {
  /**
   * What kind of failure it is, for programs. A code keeps its spelling and meaning in every
   * release.
   */
  public enum Code implements Spelled {
    /** Something that was given is not valid, or does not go with something else. */
    INVALID_INPUT,
    WRONG_USAGE,
    /** A file is damaged, or is of a kind that Tragus does not read. */
    UNREADABLE_FILE,
    LIMIT_EXCEEDED,
    NOT_FOUND,
    ALREADY_EXISTS,
    /** No face or ear was found. */
    NOTHING_LOCATED,
    /** The input can be read in several ways, and the user must say which is meant. */
    AMBIGUOUS,
    /** It contradicts what is on record. */
    CONFLICT,
    /** The lab's policy or the rules of casework do not allow it. */
    FORBIDDEN,
    NOT_ENOUGH_DATA,
    /** Another program is at work. Trying again may help. */
    BUSY,
    /** A disk is full, read-only or failing. */
    STORAGE,
    /** Something that Tragus stored has been changed or lost. */
    DAMAGED_RECORD,
    /** A shared workspace's server cannot be reached, or was lost. Trying again may help. */
    CONNECTION,
    /** The server wants a password, or refused the user. */
    SIGN_IN,
    NEWER_FORMAT,
    /** A file needs a passphrase, and the right one was not given. */
    WRONG_PASSPHRASE,
    CANCELLED,
    OUT_OF_MEMORY,
    /** A fault in Tragus itself. */
    INTERNAL
  }

  private final Code code;
  private final String commandAdvice;

  public Problem(String message) {
    this(Code.INVALID_INPUT, message);
  }

  public Problem(Code code, String message) {
    this(code, message, null, "");
  }

  /** With the code and the advice of the cause, if that is a problem too. */
  public Problem(String message, Throwable cause) {
    this(cause instanceof Problem earlier ? earlier.code : Code.INVALID_INPUT, message, cause);
  }

  public Problem(Code code, String message, Throwable cause) {
    this(code, message, cause, cause instanceof Problem earlier ? earlier.commandAdvice : "");
  }

  private Problem(Code code, String message, @Nullable Throwable cause, String commandAdvice) {
    super(message, cause);
    this.code = code;
    this.commandAdvice = commandAdvice;
  }

  public Code code() {
    return code;
  }

  public static Code codeOf(Throwable thrown) {
    return switch (thrown) {
      case Problem problem -> problem.code;
      case Cancelled _ -> Code.CANCELLED;
      case UncheckedIOException _ -> Code.STORAGE;
      case OutOfMemoryError _ -> Code.OUT_OF_MEMORY;
      case ExceptionInInitializerError e when e.getCause() != null -> codeOf(e.getCause());
      default -> Code.INTERNAL;
    };
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /**
   * For code that goes on without an item. A lost server is no fault of the item, and stops the
   * whole.
   */
  public Problem ofOneItem() {
    if (isOfTheServer()) {
      throw this;
    }
    return this;
  }

  public boolean isOfTheServer() {
    return code == Code.CONNECTION || code == Code.SIGN_IN;
  }

  /** The same problem with a remedy that exists only on the command line, such as an option. */
  public Problem orInACommand(String advice) {
    return new Problem(code, getMessage(), getCause(), advice);
  }

  /** The message for someone who typed a command. The window shows {@link #getMessage} alone. */
  public String commandMessage() {
    return commandAdvice.isEmpty() ? getMessage() : getMessage() + " " + commandAdvice;
  }

  /** The same problem with the file it concerns in front, for code that saw only the content. */
  public Problem in(Object file) {
    // A lost server concerns no file, and the name would give a blind candidate away.
    return isOfTheServer() ? this : new Problem(file + ": " + getMessage(), this);
  }

  /** The same problem with the rejections that led to it, which would otherwise go unmentioned. */
  public Problem after(List<Rejection> rejected) {
    return new Problem(
        getMessage()
            + rejected.stream().map(one -> "\nRejected " + one).collect(Collectors.joining()),
        this);
  }

  /** Says in plain words why the file system refused, as in "Cannot read a.png: no such file." */
  public static Problem cannot(String action, IOException e) {
    String why =
        switch (e) {
          case NoSuchFileException _ -> "there is no such file or folder";
          case AccessDeniedException _ -> "permission is denied, or the folder is read-only";
          case FileAlreadyExistsException _ -> "a file is in the way";
          case FileSystemException f when f.getReason() != null -> f.getReason();
          default -> e.getMessage();
        };
    // Java has no exception of its own for a full disk, only the system's words.
    boolean full =
        String.valueOf(why).matches("(?i).*(no space left|not enough space|quota exceeded).*");
    return new Problem(
        e instanceof NoSuchFileException ? Code.NOT_FOUND : Code.STORAGE,
        "Cannot "
            + action
            + ": "
            + why
            + (full ? ". The disk is full: free some space, then try again." : "."),
        e);
  }

  /** What to tell the user about anything that was thrown, in place of a stack trace. */
  public static String explained(Throwable thrown) {
    return switch (thrown) {
      case Problem problem -> problem.getMessage();
      case Cancelled _ -> "Cancelled.";
      case UncheckedIOException e ->
          cannot("use a file", Objects.requireNonNull(e.getCause())).getMessage();
      case OutOfMemoryError _ ->
          "There is not enough memory for this. Close other programs, or allow more with TRAGUS_OPTS=-Xmx8g.";
      case ExceptionInInitializerError e when e.getCause() != null -> explained(e.getCause());
      default -> {
        StackTraceElement[] trace = thrown.getStackTrace();
        yield "Tragus met a fault of its own; please report it with the input that caused it: "
            + thrown
            + (trace.length == 0
                ? ""
                : " (" + trace[0].getFileName() + ", line " + trace[0].getLineNumber() + ")");
      }
    };
  }
}
