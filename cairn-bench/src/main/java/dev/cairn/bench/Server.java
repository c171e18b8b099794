package dev.cairn.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A running MCP server, spoken to in plain JSON-RPC. */
final class Server implements AutoCloseable {
  private final Process process;
  private final Writer requests;
  private final BufferedReader replies;
  private int sent;

  Server(ProcessBuilder command) throws IOException {
    process = command.start();
    requests = process.outputWriter(UTF_8);
    replies = process.inputReader(UTF_8);
    request(
        "initialize",
        "{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{},\"clientInfo\":{\"name\":\"bench\",\"version\":\"1\"}}");
    send("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
  }

  void call(String tool, String arguments) throws IOException {
    request("tools/call", "{\"name\":\"" + tool + "\",\"arguments\":" + arguments + "}");
  }

  /** Only Linux tells. */
  Optional<Integer> peakMegabytes() throws IOException {
    Path status = Path.of("/proc", Long.toString(process.pid()), "status");
    if (!Files.exists(status)) {
      return Optional.empty();
    }
    return Files.readAllLines(status).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .findFirst()
        .map(line -> Integer.parseInt(line.replaceAll("\\D", "")) / 1024);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private void request(String method, String parameters) throws IOException {
    String envelope = "{\"jsonrpc\":\"2.0\",\"id\":%s,\"method\":\"%s\",\"params\":%s}";
    send(envelope.formatted(++sent, method, parameters));
    String reply = replies.readLine();
    if (reply == null || !reply.contains("\"result\"") || reply.contains("\"isError\":true")) {
      throw new IOException(method + " failed: " + reply);
    }
  }

  private void send(String line) throws IOException {
    requests.write(line + "\n");
    requests.flush();
  }
}
