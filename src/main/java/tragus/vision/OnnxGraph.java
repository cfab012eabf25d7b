package tragus.vision;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import tragus.core.Problem;

/**
 * What an ONNX file says of itself. OpenCV silently picks one of several outputs, and fails without
 * a reason on weights that lie in another file, so both are read from the file's protocol buffer.
 */
public record OnnxGraph(List<String> outputs, boolean hasExternalWeights) {
  // Field numbers of the messages ModelProto, GraphProto, ValueInfoProto and TensorProto.
  private static final int MODEL_GRAPH = 7;
  private static final int GRAPH_WEIGHTS = 5;
  private static final int GRAPH_OUTPUT = 12;
  private static final int VALUE_NAME = 1;
  private static final int TENSOR_EXTERNAL_DATA = 13;

  public static OnnxGraph of(byte[] onnx) {
    try {
      ByteBuffer graph = fields(ByteBuffer.wrap(onnx), MODEL_GRAPH).getFirst();
      return new OnnxGraph(
          fields(graph, GRAPH_OUTPUT).stream()
              .map(output -> fields(output, VALUE_NAME).getFirst())
              .map(name -> StandardCharsets.UTF_8.decode(name).toString())
              .toList(),
          fields(graph, GRAPH_WEIGHTS).stream()
              .anyMatch(tensor -> !fields(tensor, TENSOR_EXTERNAL_DATA).isEmpty()));
    } catch (BufferUnderflowException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | NoSuchElementException e) {
      throw new Problem("This is not an ONNX network, or it is cut off.", e);
    }
  }

  /** Itself, unless its weights are missing. */
  public OnnxGraph requireOwnWeights() {
    if (hasExternalWeights) {
      throw new Problem(
          "The network keeps its weights in another file, and Tragus needs one file that it can name by its hash. Save it again with the weights inside, for example with onnx.save(onnx.load(FILE), NEW_FILE) in Python.");
    }
    return this;
  }

  /** The texts or messages that a message holds under one field number. */
  private static List<ByteBuffer> fields(ByteBuffer whole, int number) {
    ByteBuffer message = whole.duplicate();
    List<ByteBuffer> found = new ArrayList<>();
    while (message.hasRemaining()) {
      long tag = varint(message);
      int wireType = (int) (tag & 7);
      long value = wireType == 0 || wireType == 2 ? varint(message) : 0;
      int length =
          switch (wireType) {
            case 0 -> 0;
            case 1 -> Long.BYTES;
            case 2 -> Math.clamp(value, -1, Integer.MAX_VALUE);
            case 5 -> Integer.BYTES;
            default -> throw new IllegalArgumentException("Wire type " + wireType);
          };
      ByteBuffer content = message.slice(message.position(), length);
      message.position(message.position() + length);
      if (wireType == 2 && tag >> 3 == number) {
        found.add(content);
      }
    }
    return found;
  }

  private static long varint(ByteBuffer message) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = message.get();
      value |= (next & 127L) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
