package tragus.io.video;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Timecode;
import tragus.vision.Picture;

/**
 * A recorded video. It is decoded as it is read, so only its frames' times are ever held whole. A
 * {@link Problem} leaves naming the file to the caller.
 */
public final class Clip {
  /** MP4 and QuickTime, other than the brands of still pictures; AVI; Matroska. */
  private static final Pattern START =
      Pattern.compile(
          ".{4}(ftyp(?!hei|hev|mif1|msf1|avi|jp|crx)|moov|mdat|wide)|RIFF.{4}AVI |\\x1a\\x45\\xdf\\xa3",
          Pattern.DOTALL);

  // How the notes on a faulty clip begin.
  public static final String DAMAGED = "The video is damaged";
  public static final String CUT_OFF = "The video is cut off or damaged";

  private static final long MOST_BYTES = 32_000_000_000L;

  /** A search reads several frames of one file, and indexing an hour of video takes seconds. */
  private static final AtomicReference<@Nullable Clip> LATEST = new AtomicReference<>();

  private final Path file;
  private final String stamp;
  private final FrameIndex index;

  /**
   * One frame as it is shown.
   *
   * @param damaged whether the decoder met an error in it, or since the key frame that it builds on
   */
  public record DecodedFrame(int number, double seconds, Picture picture, boolean damaged) {}

  private Clip(Path file, String stamp) {
    this.file = file;
    this.stamp = stamp;
    index = FrameIndex.of(file);
  }

  /** By its first bytes. A file that cannot be read is none. */
  public static boolean isOne(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return START.matcher(new String(in.readNBytes(16), StandardCharsets.ISO_8859_1)).lookingAt();
    } catch (IOException _) {
      return false;
    }
  }

  public static Clip of(Path file) {
    if (!isOne(file)) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "This is not a video that Tragus reads: MP4, MOV, AVI or MKV.");
    }
    try {
      String stamp =
          file.toAbsolutePath()
              + " "
              + Files.getLastModifiedTime(file)
              + " "
              + requireWithinLimit(Files.size(file));
      Clip latest = LATEST.get();
      Clip clip = latest != null && latest.stamp.equals(stamp) ? latest : new Clip(file, stamp);
      LATEST.set(clip);
      return clip;
    } catch (IOException e) {
      throw Problem.cannot("read the video", e);
    }
  }

  public static long requireWithinLimit(long bytes) {
    if (bytes > MOST_BYTES) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          "The video is past the limit of 32 GB. Export a shorter part.");
    }
    return bytes;
  }

  public int frames() {
    return index.frames();
  }

  /** When a frame is shown, counted from the first. */
  public double seconds(int number) {
    if (number < 0 || number >= frames()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "The video has no frame %s: its frames run from 0 to %s.%s"
              .formatted(number, frames() - 1, index.endsEarly() ? " It is cut off there." : ""));
    }
    return index.seconds(number);
  }

  /** The frame of this number, or the first after it that can be decoded. */
  public DecodedFrame from(int number) {
    seconds(number);
    return (index.isCounted()
            ? Optional.<DecodedFrame>empty()
            : decoded(number, true).filter(frame -> frame.number == number))
        .or(() -> decoded(number, false))
        .orElseThrow(
            () ->
                new Problem(
                    Problem.Code.UNREADABLE_FILE,
                    "The video is damaged, and nothing from frame "
                        + number
                        + " on can be decoded."));
  }

  private Optional<DecodedFrame> decoded(int wanted, boolean seeking) {
    try (var decoder = new FrameDecoder(file)) {
      if (seeking && !decoder.seek(index.timestamps()[wanted])) {
        return Optional.empty();
      }
      boolean damaged = false;
      for (int previous = -1; decoder.next(); ) {
        int number = index.numberOf(decoder, previous);
        damaged = index.isDamaged(decoder, damaged);
        if (number >= wanted) {
          return Optional.of(
              new DecodedFrame(number, index.seconds(number), decoder.picture(), damaged));
        }
        previous = Math.max(previous, number);
      }
      return Optional.empty();
    }
  }

  /**
   * Shows the visitor a frame about every so many seconds. Returns the damage that only decoding
   * shows.
   */
  public List<String> scan(double interval, Consumer<DecodedFrame> visitor, Progress progress) {
    int last = -1;
    int firstDamaged = -1;
    boolean damaged = false;
    double due = 0;
    try (var decoder = new FrameDecoder(file)) {
      while (decoder.next()) {
        int number = index.numberOf(decoder, last);
        if (number <= last) {
          continue;
        }
        last = number;
        damaged = index.isDamaged(decoder, damaged);
        firstDamaged = firstDamaged < 0 && damaged ? number : firstDamaged;
        progress.report("Reading the video", number, frames());
        if (index.seconds(number) >= due) {
          due = index.seconds(number) + 0.95 * interval;
          visitor.accept(
              new DecodedFrame(number, index.seconds(number), decoder.picture(), damaged));
        }
      }
    }
    if (last < 0) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The video is damaged, and none of its frames can be decoded.");
    }
    List<String> notes = new ArrayList<>();
    if (firstDamaged >= 0) {
      notes.add(
          DAMAGED + " at " + place(firstDamaged) + ". What could be decoded after that was used.");
    }
    if (!index.endsEarly() && last < frames() - 2) {
      notes.add(stoppedAt(last));
    }
    return notes;
  }

  /** What must be said of it even by someone who takes a single frame. */
  public List<String> notes() {
    return index.endsEarly() ? List.of(stoppedAt(frames() - 1)) : List.of();
  }

  private String stoppedAt(int number) {
    return CUT_OFF
        + ": reading stopped at "
        + place(number)
        + ", and nothing after that was seen."
        + (index.mayRunEarly()
            ? " Its index is lost, so after any damaged stretch its times are too early."
            : "");
  }

  private String place(int number) {
    return "frame " + number + " (" + Timecode.of(index.seconds(number)) + ")";
  }
}
