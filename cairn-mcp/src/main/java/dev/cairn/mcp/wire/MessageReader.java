package dev.cairn.mcp.wire;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.JsonValue;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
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
      LineStream line = new LineStream(input);
      byte[] bytes = line.readNBytes(MAX_BYTES + 1);
      received = bytes.length > MAX_BYTES ? Optional.of(tooLarge(bytes, line)) : parse(bytes);
      line.transferTo(OutputStream.nullOutputStream());
      ended = line.isLast();
    }
    return received;
  }

  private Optional<Received> parse(byte[] bytes) {
    try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), bytes)) {
      return JsonValue.whole(parser).map(json -> new Parsed(json.plain(), bytes.length));
    } catch (StreamConstraintsException e) {
      return Optional.of(tooLarge(bytes, InputStream.nullInputStream()));
    } catch (JacksonException e) {
      Message why = Message.of("The line is not JSON in UTF-8. Send one message on each line.");
      return Optional.of(new Refused(JsonRpc.error(null, ErrorCodes.PARSE_ERROR, why)));
    }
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
          return JsonValue.current(parser).plain();
        }
        parser.skipChildren();
      }
      return null;
    } catch (JacksonException e) {
      return null;
    }
  }
}
