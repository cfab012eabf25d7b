package tragus.io.video;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;

import java.lang.foreign.MemorySegment;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** Finds lost sectors inside a packet, which FFmpeg decodes without an error. */
final class ZeroedData {
  /** Half a disk's sector, so that any lost sector covers one whole stretch of this length. */
  private static final int STRETCH = 256;

  private static final MemorySegment ZEROS = MemorySegment.ofArray(new byte[STRETCH]);

  private ZeroedData() {}

  /**
   * Whether part of a packet is zeros, as a recovered disk leaves it. H.264 and H.265 never code a
   * run of them, though a recorder may pad with one before a start code or at the end.
   */
  static boolean isWithin(AVPacket packet, int codec) {
    if ((codec != AV_CODEC_ID_H264 && codec != AV_CODEC_ID_HEVC) || packet.size() < STRETCH) {
      return false;
    }
    var bytes = MemorySegment.ofBuffer(packet.data().capacity(packet.size()).asByteBuffer());
    for (int at = 0; at + STRETCH <= packet.size(); at += STRETCH) {
      if (bytes.asSlice(at, STRETCH).mismatch(ZEROS) < 0) {
        int next = at + STRETCH;
        while (next < packet.size() && bytes.get(JAVA_BYTE, next) == 0) {
          next++;
        }
        return next < packet.size() && bytes.get(JAVA_BYTE, next) != 1;
      }
    }
    return false;
  }
}
