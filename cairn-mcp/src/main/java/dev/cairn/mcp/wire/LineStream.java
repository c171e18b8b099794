package dev.cairn.mcp.wire;

import java.io.IOException;
import java.io.InputStream;

/** One line of a stream, as a stream of its own, so that no line has to fit in memory. */
@SuppressWarnings("InputStreamSlowMultibyteRead") // Each byte has to be tested for the line's end.
final class LineStream extends InputStream {

  private final InputStream source;
  private boolean ended;
  private boolean last;

  /** The line that starts at the position of {@code source}, which should be buffered. */
  LineStream(InputStream source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    if (ended) {
      return -1;
    }
    int next = source.read();
    last = next < 0;
    ended = last || next == '\n';
    return ended ? -1 : next;
  }

  /** Whether the source ended with this line. */
  boolean isLast() {
    return last;
  }
}
