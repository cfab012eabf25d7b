package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_BITEXACT;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import tragus.core.Problem;
import tragus.vision.Picture;

/** Decodes a video stream in the order in which it is shown, and holds one frame at a time. */
final class FrameDecoder implements AutoCloseable {
  private static final long MOST_PIXELS = 8192L * 4352;

  private final Demuxer demuxer;
  private final AVCodecContext codec;
  private final AVFrame frame = av_frame_alloc();
  private final List<Long> lost = new ArrayList<>();
  private boolean drained;
  private boolean damaged;

  FrameDecoder(Path file) {
    demuxer = new Demuxer(file);
    AVCodecParameters stated = demuxer.stream.codecpar();
    AVCodec decoder = avcodec_find_decoder(stated.codec_id());
    codec = avcodec_alloc_context3(decoder);
    avcodec_parameters_to_context(codec, stated);
    // One thread and exact arithmetic give the same pixels on any machine, so that a frame replays.
    codec
        .thread_count(1)
        .flags(AV_CODEC_FLAG_BITEXACT)
        .idct_algo(AVCodecContext.FF_IDCT_SIMPLE)
        .max_pixels(MOST_PIXELS);
    boolean large = (long) stated.width() * stated.height() > MOST_PIXELS;
    if (large || decoder == null || avcodec_open2(codec, decoder, (AVDictionary) null) < 0) {
      String name = avcodec_get_name(stated.codec_id()).getString(StandardCharsets.UTF_8);
      close();
      throw large
          ? new Problem(
              Problem.Code.LIMIT_EXCEEDED,
              "The video's frames are past the limit of 8,192 × 4,352 pixels.")
          : new Problem(
              Problem.Code.UNREADABLE_FILE,
              "The video's coding ("
                  + name
                  + ") cannot be read. Export it as H.264, H.265 or MJPEG.");
    }
  }

  /** Decodes the next frame, passing over what is damaged, or returns false at the end. */
  boolean next() {
    damaged = false;
    while (true) {
      int result = avcodec_receive_frame(codec, frame);
      if (result >= 0) {
        // A frame leaves the decoder some packets after its own went in, or never.
        damaged |= lost.removeIf(time -> time <= frame.pts());
        damaged |=
            frame.decode_error_flags() != 0 || (frame.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) != 0;
        return true;
      }
      if (result == AVERROR_EOF || drained) {
        return false;
      }
      drained = !demuxer.next();
      if (!drained && demuxer.lostSome()) {
        lost.add(demuxer.packet.pts());
      }
      int sent = avcodec_send_packet(codec, drained ? null : demuxer.packet);
      damaged |= sent < 0 || result != AVERROR_EAGAIN();
    }
  }

  /** Whether the decoder met an error on its way to this frame. */
  boolean metDamage() {
    return damaged;
  }

  /** Whether the frame builds on no other. */
  boolean isKey() {
    return (frame.flags() & AVFrame.AV_FRAME_FLAG_KEY) != 0;
  }

  long timestamp() {
    return frame.pts();
  }

  Picture picture() {
    return FramePixels.of(demuxer, frame);
  }

  boolean seek(long timestamp) {
    avcodec_flush_buffers(codec);
    drained = false;
    lost.clear();
    return demuxer.seek(timestamp);
  }

  @Override
  public void close() {
    av_frame_free(frame);
    avcodec_free_context(codec);
    demuxer.close();
  }
}
