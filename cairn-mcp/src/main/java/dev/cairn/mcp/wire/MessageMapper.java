package dev.cairn.mcp.wire;

import dev.cairn.domain.text.Tree;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.Implementation;
import io.modelcontextprotocol.spec.McpSchema.InitializeRequest;
import io.modelcontextprotocol.spec.McpSchema.InitializeResult;
import io.modelcontextprotocol.spec.McpSchema.ListToolsResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the SDK's records and plain trees. The few records of an ordinary session are
 * converted here, because starting the SDK's data-binding mapper takes longer than all else before
 * the first reply. That mapper does the rest.
 */
final class MessageMapper implements McpJsonMapper {

  /** The tree of a request's result or parameters. */
  Object treeOf(Object result) {
    if (result instanceof CallToolResult called) {
      return new Tree()
          .put("content", called.content().stream().map(item -> text((TextContent) item)).toList())
          .put("isError", called.isError());
    } else if (result instanceof ListToolsResult listed) {
      return new Tree().put("tools", listed.tools().stream().map(MessageMapper::tool).toList());
    } else if (result instanceof InitializeResult hello) {
      return greeting(hello);
    }
    return result instanceof Map ? result : convertValue(result, Map.class);
  }

  @Override
  @SuppressWarnings("unchecked") // Each branch has just compared the type with T.
  public <T> T convertValue(@Nullable Object value, TypeRef<T> type) {
    if (type.getType().equals(CallToolRequest.class)) {
      return (T) toolCall(object(value, "params"));
    } else if (type.getType().equals(InitializeRequest.class)) {
      return (T) initialize(object(value, "params"));
    }
    return McpJsonDefaults.getMapper().convertValue(value, type);
  }

  private static Tree text(TextContent content) {
    return new Tree().put("type", "text").put("text", content.text());
  }

  private static Tree tool(Tool tool) {
    Tree hints =
        new Tree()
            .put("readOnlyHint", tool.annotations().readOnlyHint())
            .put("openWorldHint", tool.annotations().openWorldHint());
    if (!tool.annotations().readOnlyHint()) {
      hints.put("destructiveHint", tool.annotations().destructiveHint());
    }
    return new Tree()
        .put("name", tool.name())
        .put("description", tool.description())
        .put("inputSchema", tool.inputSchema())
        .put("annotations", hints);
  }

  private static Tree greeting(InitializeResult hello) {
    Implementation server = hello.serverInfo();
    return new Tree()
        .put("protocolVersion", hello.protocolVersion())
        .put("capabilities", new Tree().put("tools", new Tree()))
        .put("serverInfo", new Tree().put("name", server.name()).put("version", server.version()))
        .put("instructions", hello.instructions());
  }

  private static CallToolRequest toolCall(Map<String, Object> params) {
    return CallToolRequest.builder(string(params, "name"))
        .arguments(object(params.get("arguments"), "arguments"))
        .build();
  }

  /** Of all that a client says about itself, only whether it has roots matters here. */
  @SuppressWarnings("deprecation") // See ClientRoots.
  private static InitializeRequest initialize(Map<String, Object> params) {
    ClientCapabilities.Builder capabilities = ClientCapabilities.builder();
    if (object(params.get("capabilities"), "capabilities").get("roots") != null) {
      capabilities.roots(false);
    }
    Implementation client = Implementation.builder("client", "unknown").build();
    return InitializeRequest.builder(
            string(params, "protocolVersion"), capabilities.build(), client)
        .build();
  }

  private static Map<String, Object> object(@Nullable Object value, String name) {
    Map<String, Object> members = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> given) {
      given.forEach((key, member) -> members.put(String.valueOf(key), member));
    } else if (value != null) {
      throw invalid(name + " must be an object.");
    }
    return members;
  }

  private static String string(Map<String, Object> params, String name) {
    if (params.get(name) instanceof String text && !text.isBlank()) {
      return text;
    }
    throw invalid("params." + name + " must be a string.");
  }

  private static McpError invalid(String cause) {
    return McpError.builder(ErrorCodes.INVALID_PARAMS).message(cause).build();
  }

  @Override
  public <T> T convertValue(Object value, Class<T> type) {
    return McpJsonDefaults.getMapper().convertValue(value, type);
  }

  @Override
  public <T> T readValue(String json, Class<T> type) throws IOException {
    return McpJsonDefaults.getMapper().readValue(json, type);
  }

  @Override
  public <T> T readValue(byte[] json, Class<T> type) throws IOException {
    return McpJsonDefaults.getMapper().readValue(json, type);
  }

  @Override
  public <T> T readValue(String json, TypeRef<T> type) throws IOException {
    return McpJsonDefaults.getMapper().readValue(json, type);
  }

  @Override
  public <T> T readValue(byte[] json, TypeRef<T> type) throws IOException {
    return McpJsonDefaults.getMapper().readValue(json, type);
  }

  @Override
  public String writeValueAsString(Object value) throws IOException {
    return McpJsonDefaults.getMapper().writeValueAsString(value);
  }

  @Override
  public byte[] writeValueAsBytes(Object value) throws IOException {
    return McpJsonDefaults.getMapper().writeValueAsBytes(value);
  }
}
