package tragus.store.files;

import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import tragus.core.OperatingSystem;

/** A part of a large file, off the heap. */
public final class FileBytes {
  private static final int STEP = 1 << 24;

  private FileBytes() {}

  /**
   * It is mapped, so that the system pages it in. But Windows lets no program delete or shorten a
   * file that any program has mapped, and an open window must not hold up another program's
   * erasure. So there it is read, and nothing stays mapped.
   */
  public static MemorySegment of(FileChannel file, long start, long size) throws IOException {
    return OperatingSystem.HERE == OperatingSystem.WINDOWS
        ? copy(file, start, size)
        : file.map(FileChannel.MapMode.READ_ONLY, start, size, Arena.ofAuto());
  }

  static MemorySegment copy(FileChannel file, long start, long size) throws IOException {
    MemorySegment bytes = Arena.ofAuto().allocate(size, 64);
    for (long done = 0; done < size; ) {
      int read =
          file.read(bytes.asSlice(done, Math.min(STEP, size - done)).asByteBuffer(), start + done);
      if (read < 0) {
        throw new EOFException("The file is shorter than it was.");
      }
      done += read;
    }
    return bytes.asReadOnly();
  }
}
