package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_BITEXACT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_EF_EXPLODE;
import static org.bytedeco.ffmpeg.global.avcodec.FF_COMPLIANCE_STRICT;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.util.function.Function;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;

/**
 * Decodes one packet that holds a whole picture. Unlike a video's, it is refused if it is damaged.
 */
final class StillDecoder {
  private StillDecoder() {}

  static <T> T decoded(
      AVCodecParameters stated, AVPacket packet, String kind, Function<AVFrame, T> pixels) {
    SizeLimit.PIXELS.check(stated.width(), stated.height());
    AVCodec decoder = avcodec_find_decoder(stated.codec_id());
    AVCodecContext codec = avcodec_alloc_context3(decoder);
    AVFrame frame = av_frame_alloc();
    try {
      avcodec_parameters_to_context(codec, stated);
      codec
          .thread_count(1)
          .flags(AV_CODEC_FLAG_BITEXACT)
          .err_recognition(AV_EF_EXPLODE)
          .strict_std_compliance(FF_COMPLIANCE_STRICT)
          .max_pixels(SizeLimit.PIXELS.most());
      if (decoder == null || avcodec_open2(codec, decoder, (AVDictionary) null) < 0) {
        throw ReadErrors.rare(kind);
      }
      if (avcodec_send_packet(codec, packet) < 0
          || avcodec_send_packet(codec, null) < 0
          || avcodec_receive_frame(codec, frame) < 0
          || frame.decode_error_flags() != 0) {
        throw ReadErrors.damaged(kind);
      }
      return pixels.apply(frame);
    } finally {
      av_frame_free(frame);
      avcodec_free_context(codec);
    }
  }
}
