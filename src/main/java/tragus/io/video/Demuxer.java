package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import tragus.core.Problem;

/** Reads the compressed packets of a file's video stream, one at a time. */
final class Demuxer implements AutoCloseable {
  final AVFormatContext format;
  final AVStream stream;
  final AVPacket packet;
  private final boolean avi;
  private final boolean matroska;
  private final MatroskaGaps gaps = new MatroskaGaps();
  private final AviIndex aviIndex;
  private boolean reordered;
  private double reached;
  private boolean broken;

  /** Empty if FFmpeg cannot make out the file's structure. The caller closes it. */
  static Optional<AVFormatContext> opened(Path file) {
    av_log_set_level(AV_LOG_QUIET);
    var format = new AVFormatContext(null);
    var options = new AVDictionary(null);
    // FFmpeg also knows playlists and streams, with which a file could send it elsewhere.
    av_dict_set(options, "protocol_whitelist", "file", 0);
    av_dict_set(options, "format_whitelist", "mov,avi,matroska", 0);
    try (var name = new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8)) {
      return avformat_open_input(format, name, null, options) < 0
          ? Optional.empty()
          : Optional.of(format);
    } finally {
      av_dict_free(options);
    }
  }

  Demuxer(Path file) {
    format =
        opened(file)
            .orElseThrow(
                () ->
                    new Problem(
                        Problem.Code.UNREADABLE_FILE,
                        "The video is too damaged to open. An MP4 that was cut off has lost its index, which stands at its end. Export or copy it again."));
    avformat_find_stream_info(format, (PointerPointer<?>) null);
    int number = av_find_best_stream(format, AVMEDIA_TYPE_VIDEO, -1, -1, (AVCodec) null, 0);
    if (number < 0) {
      avformat_close_input(format);
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The file holds no video, or it is cut off before its first frame.");
    }
    stream = format.streams(number);
    packet = av_packet_alloc();
    String container = format.iformat().name().getString(StandardCharsets.UTF_8);
    avi = container.equals("avi");
    matroska = container.startsWith("matroska");
    aviIndex = new AviIndex(stream);
  }

  /** Moves {@link #packet} on, or returns false at the end of what can be read. */
  boolean next() {
    while (true) {
      av_packet_unref(packet);
      int result = av_read_frame(format, packet);
      if (result < 0) {
        broken |= result != AVERROR_EOF;
        return false;
      }
      if (avi && packet.stream_index() == stream.index()) {
        reordered |= packet.pts() != packet.dts();
        aviIndex.stamp(packet);
      }
      long time = packet.pts() == AV_NOPTS_VALUE ? packet.dts() : packet.pts();
      double unit = av_q2d(format.streams(packet.stream_index()).time_base());
      if (matroska) {
        gaps.follow(packet, time * unit - reached);
      }
      if (time != AV_NOPTS_VALUE) {
        reached = Math.max(reached, (time + packet.duration()) * unit);
      }
      if (packet.stream_index() == stream.index()) {
        broken = (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0;
        return true;
      }
    }
  }

  /** Whether frames before this packet have been lost. Ask once for each. */
  boolean followsAGap() {
    return gaps.takeSkipped() || aviIndex.followsAHole();
  }

  /** The same, or whether part of the packet itself has. */
  boolean lostSome() {
    return followsAGap() || ZeroedData.isWithin(packet, stream.codecpar().codec_id());
  }

  /** Once all is read: whether the packets' times may be those of decoding, and not of showing. */
  boolean mayBeReordered() {
    return reordered;
  }

  /** Goes to a key frame at or before a timestamp, if the file's own index allows. */
  boolean seek(long timestamp) {
    aviIndex.forgetPlace();
    gaps.forgetPlace();
    reached = 0;
    return av_seek_frame(format, stream.index(), timestamp, AVSEEK_FLAG_BACKWARD) >= 0;
  }

  /** The seconds in one unit of a timestamp. */
  double tick() {
    return av_q2d(stream.time_base());
  }

  /**
   * Once all is read: whether the file ended in an error, or well before the end that it states.
   */
  boolean endedEarly() {
    // FFmpeg shortens the duration of a cut AVI to fit, but leaves its count of frames.
    double stated = avi ? stream.nb_frames() * tick() : (double) format.duration() / AV_TIME_BASE;
    return broken
        || reached < stated - Math.max(0.25, 3 / Math.max(0.1, av_q2d(stream.avg_frame_rate())));
  }

  /** Once all is read: an AVI's times are in an index at its end, without which FFmpeg counts. */
  boolean lostItsTimes() {
    return avi && endedEarly();
  }

  @Override
  public void close() {
    av_packet_free(packet);
    avformat_close_input(format);
  }
}
