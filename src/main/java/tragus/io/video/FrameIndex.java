package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_DISCARD;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tragus.core.Problem;

/**
 * When each frame is shown, from a pass that decodes nothing. Frames are numbered from 0 in that
 * order, so a number is the same however the frame is reached.
 *
 * @param timestamps rising; empty if the file does not give each frame its own
 * @param isCounted whether a decoded frame's timestamp may be another's, or is missing
 * @param tick the seconds in one unit of a timestamp, or else between two frames
 * @param mayRunEarly whether the time of any frames that were lost is missing from later ones'
 * @param beforeGaps the timestamps of the packets in which a lost stretch may begin
 */
record FrameIndex(
    int frames,
    long[] timestamps,
    boolean isCounted,
    double tick,
    boolean endsEarly,
    boolean mayRunEarly,
    Set<Long> beforeGaps) {
  /** Four days at 30 frames a second. */
  private static final int MOST_FRAMES = 10_000_000;

  static FrameIndex of(Path file) {
    try (var demuxer = new Demuxer(file)) {
      LongStream.Builder shown = LongStream.builder();
      Set<Long> beforeGaps = new HashSet<>();
      int frames = 0;
      for (long previous = AV_NOPTS_VALUE; demuxer.next(); previous = demuxer.packet.pts()) {
        if (demuxer.followsAGap()) {
          beforeGaps.add(previous);
        }
        if ((demuxer.packet.flags() & AV_PKT_FLAG_DISCARD) == 0) {
          shown.add(demuxer.packet.pts());
          if (++frames > MOST_FRAMES) {
            throw new Problem(
                Problem.Code.LIMIT_EXCEEDED,
                "The video is past the limit of 10,000,000 frames. Export a shorter part.");
          }
        }
      }
      if (frames == 0) {
        throw new Problem(
            Problem.Code.UNREADABLE_FILE, "The video is cut off before its first frame.");
      }
      long[] rising = shown.build().sorted().toArray();
      boolean own =
          rising[0] != AV_NOPTS_VALUE
              && IntStream.range(1, frames).allMatch(i -> rising[i] > rising[i - 1]);
      double rate = av_q2d(demuxer.stream.avg_frame_rate());
      return new FrameIndex(
          frames,
          own ? rising : new long[0],
          !own || demuxer.mayBeReordered(),
          !own && rate > 0 ? 1 / rate : demuxer.tick(),
          demuxer.endedEarly(),
          demuxer.lostItsTimes(),
          beforeGaps);
    }
  }

  /** Whether a frame that has just been decoded is damaged, given whether the one before was. */
  boolean isDamaged(FrameDecoder decoded, boolean previous) {
    return decoded.metDamage()
        || beforeGaps.contains(decoded.timestamp())
        || (previous && !decoded.isKey());
  }

  /** Since the first frame, to the millisecond. */
  double seconds(int number) {
    long ticks = timestamps.length == 0 ? number : timestamps[number] - timestamps[0];
    return Math.round(1000 * tick * ticks) / 1000.0;
  }

  /**
   * The number of a decoded frame, given that of the one before; negative if it is not to be shown.
   */
  int numberOf(FrameDecoder decoded, int previous) {
    int stamped = Arrays.binarySearch(timestamps, decoded.timestamp());
    if (!isCounted) {
      return stamped;
    }
    // No key frame is shown before its turn, so it makes up for frames that could not be decoded.
    int number = decoded.isKey() ? Math.max(stamped, previous + 1) : previous + 1;
    return number < frames ? number : -1;
  }
}
