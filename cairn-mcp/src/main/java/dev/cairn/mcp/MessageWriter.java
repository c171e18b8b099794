package dev.cairn.mcp;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** Writes whole lines of UTF-8, from any thread. */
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
    output.writeBytes((line + "\n").getBytes(StandardCharsets.UTF_8));
    output.flush();
  }
}
