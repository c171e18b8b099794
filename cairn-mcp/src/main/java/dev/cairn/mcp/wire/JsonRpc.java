package dev.cairn.mcp.wire;

import dev.cairn.domain.text.Tree;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The envelopes of JSON-RPC 2.0, to and from plain trees. */
final class JsonRpc {

  private static final String VERSION = "2.0";

  private JsonRpc() {}

  /** The message that {@code json} is, if it is one. */
  static Optional<JSONRPCMessage> message(@Nullable Object json) {
    if (!(json instanceof Map<?, ?> fields) || !VERSION.equals(fields.get("jsonrpc"))) {
      return Optional.empty();
    }
    Object id = idOf(json);
    if (fields.get("method") instanceof String method && !method.isBlank()) {
      if (!fields.containsKey("id")) {
        return Optional.of(new JSONRPCNotification(VERSION, method, fields.get("params")));
      }
      return id == null
          ? Optional.empty()
          : Optional.of(new JSONRPCRequest(VERSION, method, id, fields.get("params")));
    }
    if (id != null && fields.get("result") != null) {
      return Optional.of(JSONRPCResponse.result(id, fields.get("result")));
    }
    return id != null && fields.containsKey("error")
        ? Optional.of(failed(id, String.valueOf(fields.get("error"))))
        : Optional.empty();
  }

  /** The id of {@code json}, if it has one that MCP allows: a string or an integer. */
  static @Nullable Object idOf(@Nullable Object json) {
    Object id = json instanceof Map<?, ?> fields ? fields.get("id") : null;
    return id instanceof String || id instanceof Integer || id instanceof Long ? id : null;
  }

  static JSONRPCResponse failed(Object id, String cause) {
    return JSONRPCResponse.error(id, new JSONRPCError(ErrorCodes.INTERNAL_ERROR, cause));
  }

  static Tree result(Object id, Object result) {
    return envelope().put("id", id).put("result", result);
  }

  static Tree error(@Nullable Object id, int code, Object message) {
    Tree error = new Tree().put("code", code).put("message", message);
    return envelope().put("id", id).put("error", error);
  }

  static Tree request(JSONRPCRequest request, Object params) {
    return envelope().put("id", request.id()).put("method", request.method()).put("params", params);
  }

  private static Tree envelope() {
    return new Tree().put("jsonrpc", VERSION);
  }
}
