package dev.cairn.mcp;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;

/** Reads one JSON value from each line. No line, however long or broken, affects the next. */
final class MessageReader {

  static final int MAX_BYTES = 4 * 1024 * 1024;

  /** Four megabytes of empty objects would otherwise take a hundred of the heap. */
  private static final int MAX_TOKENS = 100_000;

  /** What a line held. */
  sealed interface Received {}

  record Parsed(@Nullable Object json, int bytes) implements Received {}

  record Refused(Tree reply) implements Received {}

  private final JsonFactory factory =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxTokenCount(MAX_TOKENS).build())
          .build();
  private final InputStream input;
  private boolean ended;

  MessageReader(InputStream input) {
    this.input = new BufferedInputStream(input);
  }

  /** The next line that is not blank, or nothing at the end of the input. */
  Optional<Received> next() throws IOException {
    Optional<Received> received = Optional.empty();
    while (received.isEmpty() && !ended) {
      Line line = new Line(input);
      byte[] bytes = line.readNBytes(MAX_BYTES + 1);
      received = bytes.length > MAX_BYTES ? Optional.of(tooLarge(bytes, line)) : parse(bytes);
      line.transferTo(OutputStream.nullOutputStream());
      ended = line.isLast();
    }
    return received;
  }

  private Optional<Received> parse(byte[] bytes) {
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), bytes)) {
      if (parser.nextToken() == null) {
        return Optional.empty();
      }
      Object json = value(parser);
      if (parser.nextToken() != null) {
        throw new StreamReadException(parser, "More than one value");
      }
      return Optional.of(new Parsed(json, bytes.length));
    } catch (StreamConstraintsException e) {
      return Optional.of(tooLarge(bytes, InputStream.nullInputStream()));
    } catch (JacksonException e) {
      Message why = Message.of("The line is not JSON in UTF-8. Send one message on each line.");
      return Optional.of(new Refused(JsonRpc.error(null, ErrorCodes.PARSE_ERROR, why)));
    }
  }

  private static @Nullable Object value(JsonParser parser) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser);
      case START_ARRAY -> array(parser);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> parser.getString();
    };
  }

  private static Map<String, @Nullable Object> object(JsonParser parser) {
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      members.put(name, value(parser));
    }
    return members;
  }

  private static List<@Nullable Object> array(JsonParser parser) {
    List<@Nullable Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(parser));
    }
    return items;
  }

  private static Refused tooLarge(byte[] start, InputStream rest) {
    Object id = findId(new SequenceInputStream(new ByteArrayInputStream(start), rest));
    Message why = Message.of("The message is over 4 MB, or has too many values. Send less.");
    return new Refused(JsonRpc.error(id, ErrorCodes.INVALID_REQUEST, why));
  }

  /** A client waits until its id comes back, and some clients write the id last. */
  private static @Nullable Object findId(InputStream message) {
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), message)) {
      parser.nextToken();
      for (String name = parser.nextName(); name != null; name = parser.nextName()) {
        if (parser.nextToken().isScalarValue() && name.equals("id")) {
          return value(parser);
        }
        parser.skipChildren();
      }
      return null;
    } catch (JacksonException e) {
      return null;
    }
  }
}
