package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;

import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;

/**
 * Times an AVI's packets by the file's index. They carry no time of their own, and FFmpeg counts
 * them, so after a damaged stretch it would give one frame when reading on and another when
 * seeking.
 */
final class AviIndex {
  /** An entry points at its chunk's header, and a packet past it. */
  private static final int CHUNK_HEADER = 8;

  private static final int UNKNOWN = -2;

  private final AVStream stream;
  private int lastEntry = -1;
  private long uncounted;
  private boolean hole;

  AviIndex(AVStream stream) {
    this.stream = stream;
  }

  void stamp(AVPacket packet) {
    int entry = entryAt(packet.pos());
    hole = entry >= 0 && lastEntry != UNKNOWN && entry > lastEntry + 1;
    if (entry >= 0) {
      lastEntry = entry;
      uncounted = avformat_index_get_entry(stream, entry).timestamp() - packet.dts();
    }
    packet.dts(packet.dts() + uncounted).pts(packet.dts());
  }

  boolean followsAHole() {
    return hole;
  }

  void forgetPlace() {
    lastEntry = UNKNOWN;
    uncounted = 0;
  }

  /** Negative if the index lists no chunk there. */
  private int entryAt(long position) {
    int low = 0;
    int high = avformat_index_get_entries_count(stream) - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      long start = avformat_index_get_entry(stream, middle).pos();
      if (position < start) {
        high = middle - 1;
      } else if (position > start + CHUNK_HEADER) {
        low = middle + 1;
      } else {
        return middle;
      }
    }
    return -1;
  }
}
