package dev.cairn.mcp.wire;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * The SDK's reactive session as a plain function from a request to its reply. One thread calls
 * {@link #answer}; another may meanwhile deliver what the client says to the server's own requests.
 */
final class SdkSession implements McpServerTransportProvider, McpServerTransport {

  private final MessageMapper mapper;
  private final Consumer<Tree> client;
  private final Set<Object> awaited = ConcurrentHashMap.newKeySet();
  private @Nullable McpServerSession session;
  private @Nullable JSONRPCResponse response;
  private boolean initialized;
  private volatile boolean clientGone;

  /** {@code client} is sent the server's own requests. */
  SdkSession(MessageMapper mapper, Consumer<Tree> client) {
    this.mapper = mapper;
    this.client = client;
  }

  Tree answer(JSONRPCRequest request) {
    boolean greeting = request.method().equals(McpSchema.METHOD_INITIALIZE);
    if (!initialized && !greeting) {
      return beforeHandshake(request);
    }
    JSONRPCResponse reply = handle(request);
    JSONRPCError error = reply.error();
    if (error != null) {
      Object cause = Objects.requireNonNullElse(error.data(), error.message());
      return JsonRpc.error(request.id(), error.code(), cause);
    }
    if (greeting) {
      // The SDK would hold every request, for ever, of a client that does not send this itself.
      deliver(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED));
      initialized = true;
    }
    return JsonRpc.result(request.id(), mapper.treeOf(reply.result()));
  }

  void accept(JSONRPCResponse answer) {
    if (awaited.remove(answer.id())) {
      deliver(answer);
    }
  }

  /** Fails the server's own requests, now and later, instead of letting them time out. */
  void clientGone() {
    clientGone = true;
    awaited.forEach(id -> accept(JsonRpc.failed(id, "The client has closed its output.")));
  }

  /** "Method not found" is what makes a newer client fall back from {@code server/discover}. */
  private static Tree beforeHandshake(JSONRPCRequest request) {
    boolean known = request.method().startsWith("tools/");
    return JsonRpc.error(
        request.id(),
        known ? ErrorCodes.INVALID_REQUEST : ErrorCodes.METHOD_NOT_FOUND,
        Message.of("Start with the initialize request."));
  }

  private JSONRPCResponse handle(JSONRPCRequest request) {
    response = JsonRpc.failed(request.id(), "The request was not answered.");
    session().handle(request).block();
    return Objects.requireNonNull(response);
  }

  private void deliver(JSONRPCMessage message) {
    session().handle(message).subscribe();
  }

  private McpServerSession session() {
    return Objects.requireNonNull(session, "The SDK's server has not been built.");
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory factory) {
    session = factory.create(this);
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    if (message instanceof JSONRPCResponse reply) {
      response = reply;
    } else if (message instanceof JSONRPCRequest request) {
      awaited.add(request.id());
      if (clientGone) {
        clientGone();
      } else {
        Object params = Objects.requireNonNullElse(request.params(), Map.of());
        client.accept(JsonRpc.request(request, mapper.treeOf(params)));
      }
    }
    return Mono.empty();
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return mapper.convertValue(data, type);
  }

  /** The tools never change, so there is nothing to announce. */
  @Override
  public Mono<Void> notifyClients(String method, Object params) {
    return Mono.empty();
  }

  @Override
  public List<String> protocolVersions() {
    return McpServerTransportProvider.super.protocolVersions();
  }

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.empty();
  }

  @Override
  public void close() {}
}
