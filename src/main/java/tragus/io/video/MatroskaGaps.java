package tragus.io.video;

import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** Notices what FFmpeg skips, without an error, where a Matroska file is broken. */
final class MatroskaGaps {
  /** More than the headers between two packets of a Matroska file take. */
  private static final int MOST_BETWEEN = 2048;

  /** What they usually take at most. In a still scene, a second of video may take little more. */
  private static final int USUAL_BETWEEN = 128;

  private static final double LONGEST_PAUSE = 0.1;

  private long start = -1;
  private long end = -1;
  private boolean skipped;

  /** Give it the packets of all the streams, each with the seconds since the others ended. */
  void follow(AVPacket packet, double pause) {
    skipped |=
        end >= 0 && packet.pos() - end > (pause > LONGEST_PAUSE ? USUAL_BETWEEN : MOST_BETWEEN);
    // The packets of one laced block share a position.
    end = (packet.pos() == start ? end : packet.pos()) + packet.size();
    start = packet.pos();
  }

  /** Whether bytes were skipped since this was last asked. */
  boolean takeSkipped() {
    boolean was = skipped;
    skipped = false;
    return was;
  }

  void forgetPlace() {
    start = end = -1;
    skipped = false;
  }
}
