package tragus.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_DEFAULT;
import static org.bytedeco.ffmpeg.global.avformat.AV_STREAM_GROUP_PARAMS_TILE_GRID;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avformat.AVStreamGroup;
import org.bytedeco.ffmpeg.avformat.AVStreamGroupTileGrid;
import org.bytedeco.javacpp.IntPointer;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Picture;

/**
 * The main picture of a HEIC or AVIF file, which is a frame of video or, from phones, a grid of
 * them.
 */
public final class HeifFile {
  private static final String KIND = "HEIC or AVIF image";

  private HeifFile() {}

  /** Cropped and turned as the file says. */
  public static Picture picture(Path file) {
    AVFormatContext format = Demuxer.opened(file).orElseThrow(() -> ReadErrors.damaged(KIND));
    try {
      for (int i = 0; i < format.nb_stream_groups(); i++) {
        AVStreamGroup group = format.stream_groups(i);
        if (group.type() == AV_STREAM_GROUP_PARAMS_TILE_GRID
            && (group.disposition() & AV_DISPOSITION_DEFAULT) != 0) {
          return joined(format, group);
        }
      }
      return single(
          format,
          IntStream.range(0, format.nb_streams())
              .mapToObj(format::streams)
              .filter(stream -> (stream.disposition() & AV_DISPOSITION_DEFAULT) != 0)
              .findFirst()
              .orElseThrow(() -> ReadErrors.rare(KIND)));
    } finally {
      avformat_close_input(format);
    }
  }

  private static Picture single(AVFormatContext format, AVStream stream) {
    Picture coded =
        Objects.requireNonNull(frames(format, Set.of(stream.index())).get(stream.index()));
    AVCodecParameters stated = stream.codecpar();
    AVPacketSideData cropping =
        av_packet_side_data_get(
            stated.coded_side_data(), stated.nb_coded_side_data(), AV_PKT_DATA_FRAME_CROPPING);
    int[] topBottomLeftRight = new int[4];
    if (cropping != null) {
      new IntPointer(cropping.data()).get(topBottomLeftRight);
    }
    Picture shown =
        blank(
            coded.width() - (long) topBottomLeftRight[2] - topBottomLeftRight[3],
            coded.height() - (long) topBottomLeftRight[0] - topBottomLeftRight[1]);
    paste(coded, shown, -topBottomLeftRight[2], -topBottomLeftRight[0]);
    return FramePixels.upright(shown, stated.coded_side_data(), stated.nb_coded_side_data());
  }

  private static Picture joined(AVFormatContext format, AVStreamGroup group) {
    AVStreamGroupTileGrid grid = group.params_tile_grid();
    SizeLimit.PIXELS.check(grid.coded_width(), grid.coded_height());
    Picture shown = blank(grid.width(), grid.height());
    List<Integer> streams =
        IntStream.range(0, grid.nb_tiles())
            .mapToObj(tile -> group.streams(grid.offsets_idx(tile)).index())
            .toList();
    Map<Integer, Picture> tiles = frames(format, Set.copyOf(streams));
    for (int tile = 0; tile < streams.size(); tile++) {
      paste(
          Objects.requireNonNull(tiles.get(streams.get(tile))),
          shown,
          grid.offsets_horizontal(tile) - grid.horizontal_offset(),
          grid.offsets_vertical(tile) - grid.vertical_offset());
    }
    return FramePixels.upright(shown, grid.coded_side_data(), grid.nb_coded_side_data());
  }

  /** The first frame of each of these streams. */
  private static Map<Integer, Picture> frames(AVFormatContext format, Set<Integer> streams) {
    Map<Integer, Picture> frames = new HashMap<>();
    AVPacket packet = av_packet_alloc();
    long pixels = 0;
    try {
      while (frames.size() < streams.size()) {
        av_packet_unref(packet);
        if (av_read_frame(format, packet) < 0 || (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0) {
          throw ReadErrors.damaged(KIND);
        }
        if (streams.contains(packet.stream_index()) && !frames.containsKey(packet.stream_index())) {
          Picture decoded =
              StillDecoder.decoded(
                  format.streams(packet.stream_index()).codecpar(),
                  packet,
                  KIND,
                  frame -> FramePixels.converted(frame, frame.width(), frame.height()));
          pixels = SizeLimit.PIXELS.check(pixels + decoded.argb().length);
          frames.put(packet.stream_index(), decoded);
        }
      }
      return frames;
    } finally {
      av_packet_free(packet);
    }
  }

  private static Picture blank(long width, long height) {
    if (width < 1 || height < 1) {
      throw ReadErrors.damaged(KIND);
    }
    return new Picture((int) width, (int) height, new int[SizeLimit.PIXELS.check(width, height)]);
  }

  private static void paste(Picture part, Picture whole, int left, int top) {
    int from = Math.max(0, left);
    int count = Math.min(whole.width(), left + part.width()) - from;
    for (int row = Math.max(0, top);
        row < Math.min(whole.height(), top + part.height()) && count > 0;
        row++) {
      System.arraycopy(
          part.argb(),
          (row - top) * part.width() + from - left,
          whole.argb(),
          row * whole.width() + from,
          count);
    }
  }
}
