package dev.cairn.mcp.wire;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.mcp.wire.MessageReader.Parsed;
import dev.cairn.mcp.wire.MessageReader.Received;
import dev.cairn.mcp.wire.MessageReader.Refused;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * JSON-RPC over a pair of streams. Requests are answered one at a time and in order, so a read sees
 * the writes sent before it. A second thread keeps reading, for pings, cancellations and the
 * client's own answers.
 *
 * <p>The SDK's transport is not used because it ends at a blank or malformed line, and drops the
 * replies that are pending at the end of the input.
 */
public final class StdioTransport {

  private static final int MAX_QUEUED_BYTES = 2 * MessageReader.MAX_BYTES;

  /** The requests of one line, and the replies that they have so far. */
  private record Work(
      List<JSONRPCRequest> requests, List<Tree> replies, boolean batch, int bytes) {}

  private final MessageReader reader;
  private final MessageWriter writer;
  private final MessageMapper mapper = new MessageMapper();
  private final SdkSession session;
  private final BlockingQueue<Optional<Work>> queue = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MAX_QUEUED_BYTES);

  /** How many replies each id is still owed. A cancelled one is owed none. */
  private final Map<Object, Integer> owed = new ConcurrentHashMap<>();

  public StdioTransport(InputStream input, OutputStream output) {
    reader = new MessageReader(input);
    writer = new MessageWriter(output);
    session = new SdkSession(mapper, writer::write);
  }

  /** The server that answers, which is to be built before {@link #serve}. */
  public McpServer.SyncSpecification<?> server() {
    return McpServer.sync(session).jsonMapper(mapper).immediateExecution(true);
  }

  /** Returns when the input has ended and all of it is answered. */
  public void serve() throws InterruptedException {
    Thread reading = new Thread(this::readAll, "cairn-mcp-reader");
    reading.setDaemon(true);
    reading.start();
    for (Optional<Work> work = queue.take(); work.isPresent(); work = queue.take()) {
      answer(work.get());
    }
  }

  private void readAll() {
    try {
      for (Optional<Received> line = reader.next(); line.isPresent(); line = reader.next()) {
        if (line.get() instanceof Parsed parsed) {
          receive(parsed);
        } else if (line.get() instanceof Refused refused) {
          writer.write(refused.reply());
        }
      }
    } catch (IOException e) {
      // An input that cannot be read has ended.
    } finally {
      session.clientGone();
      queue.add(Optional.empty());
    }
  }

  private void receive(Parsed line) {
    List<?> batch = line.json() instanceof List<?> items ? items : List.of();
    Work work = new Work(new ArrayList<>(), new ArrayList<>(), !batch.isEmpty(), line.bytes());
    for (Object json : work.batch() ? batch : Collections.singletonList(line.json())) {
      sort(json, work);
    }
    if (work.requests().isEmpty()) {
      reply(work);
    } else {
      room.acquireUninterruptibly(work.bytes());
      queue.add(Optional.of(work));
    }
  }

  private void sort(@Nullable Object json, Work work) {
    JSONRPCMessage message = JsonRpc.message(json).orElse(null);
    if (message instanceof JSONRPCRequest ping && ping.method().equals(McpSchema.METHOD_PING)) {
      work.replies().add(JsonRpc.result(ping.id(), Map.of()));
    } else if (message instanceof JSONRPCRequest request) {
      owed.merge(request.id(), 1, Integer::sum);
      work.requests().add(request);
    } else if (message instanceof JSONRPCResponse response) {
      session.accept(response);
    } else if (message instanceof JSONRPCNotification notification) {
      noteCancellation(notification);
    } else {
      Message why = Message.of("This is not a JSON-RPC 2.0 message.");
      work.replies().add(JsonRpc.error(JsonRpc.idOf(json), ErrorCodes.INVALID_REQUEST, why));
    }
  }

  private void noteCancellation(JSONRPCNotification notification) {
    if (notification.method().equals("notifications/cancelled")
        && notification.params() instanceof Map<?, ?> params
        && params.get("requestId") != null) {
      owed.remove(params.get("requestId"));
    }
  }

  private void answer(Work work) {
    for (JSONRPCRequest request : work.requests()) {
      if (owed.containsKey(request.id())) {
        Tree reply = session.answer(request);
        if (owed.containsKey(request.id())) {
          work.replies().add(reply);
        }
        owed.computeIfPresent(request.id(), (id, count) -> count > 1 ? count - 1 : null);
      }
    }
    reply(work);
    room.release(work.bytes());
  }

  private void reply(Work work) {
    if (!work.batch()) {
      work.replies().forEach(writer::write);
    } else if (!work.replies().isEmpty()) {
      writer.writeBatch(work.replies());
    }
  }
}
