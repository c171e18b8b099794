package dev.cairn.hosts.edit;

import dev.cairn.domain.text.Message;
import dev.cairn.files.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/**
 * A JavaScript module that is all Cairn's, between two comments.
 *
 * @param program what it starts, which it knows as {@code PROGRAM}
 */
public record PluginFile(String program, String source) implements Edit {
  private static final Markers MARKERS = new Markers("// cairn:begin", "// cairn:end");
  private static final Pattern LINE_START = Pattern.compile("(?m)^");
  private static final Pattern PROGRAM = Pattern.compile("(?m)^const PROGRAM = (\".*\");");

  @Override
  public String add(String text, Map<String, String> notes) {
    String body =
        "const PROGRAM = " + JsonMapper.shared().writeValueAsString(program) + ";\n\n" + source;
    Optional<Markers.Span> present = find(text);
    if (present.isPresent()) {
      return MARKERS.update(text, present.get(), body);
    } else if (!text.isBlank()) {
      throw Refusals.of(
          Message.of("It is a plugin that Cairn did not write. Rename it and try again."));
    }
    return LineEdits.appendParagraph(text, MARKERS.around(body));
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    return find(text)
        .map(block -> LineEdits.removeParagraph(text, block.start(), block.end()))
        .orElse(text);
  }

  @Override
  public List<String> programs(String text) {
    return PROGRAM
        .matcher(text)
        .results()
        .flatMap(it -> JsonValue.parse(it.group(1)).stream())
        .map(it -> it.scalar())
        .toList();
  }

  private static Optional<Markers.Span> find(String text) {
    return MARKERS.find(text, LINE_START.matcher(text).results().map(at -> at.start()).toList());
  }
}
