package dev.cairn.mcp.wire;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes whole lines, from any thread. They are ASCII, because some clients decode with the
 * system's code page.
 */
final class MessageWriter {

  private final PrintStream output;

  MessageWriter(OutputStream output) {
    // A PrintStream ignores a client that has stopped reading; its input ends next.
    this.output = new PrintStream(output, false, StandardCharsets.UTF_8);
  }

  void write(Tree message) {
    writeLine(json(message));
  }

  void writeBatch(List<Tree> messages) {
    writeLine(
        messages.stream().map(MessageWriter::json).collect(Collectors.joining(",", "[", "]")));
  }

  private static String json(Tree message) {
    return Json.write(message, Language.ENGLISH);
  }

  private synchronized void writeLine(String line) {
    output.writeBytes((escaped(line) + "\n").getBytes(StandardCharsets.UTF_8));
    output.flush();
  }

  private static String escaped(String json) {
    StringBuilder ascii = new StringBuilder(json.length());
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      if (c < 0x80) {
        ascii.append(c);
      } else {
        ascii.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return ascii.toString();
  }
}
