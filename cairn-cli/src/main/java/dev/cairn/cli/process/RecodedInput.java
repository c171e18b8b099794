package dev.cairn.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Lines that are typed in another encoding, as UTF-8. */
@SuppressWarnings("InputStreamSlowMultibyteRead") // It need only keep up with a person.
final class RecodedInput extends InputStream {
  private final BufferedReader lines;
  private ByteBuffer line = ByteBuffer.allocate(0);

  RecodedInput(InputStream typed, Charset charset) {
    lines = new BufferedReader(new InputStreamReader(typed, charset));
  }

  @Override
  public int read() throws IOException {
    if (!line.hasRemaining()) {
      String next = lines.readLine();
      if (next == null) {
        return -1;
      }
      line = UTF_8.encode(next + "\n");
    }
    return line.get() & 0xFF;
  }
}
