package dev.cairn.hosts.edit;

import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Lines in a hook script, between two comments. */
public record ScriptBlock(String shebang, String label, String body, boolean shared)
    implements Edit {

  private static final String SHELL = "#!/bin/sh\n";
  private static final Pattern LINE_START = Pattern.compile("(?m)^");
  private static final Pattern SHELL_SHEBANG = Pattern.compile("#!.*[/ ](?:ba|da|a|k|z)?sh\\b.*");

  /**
   * Runs before the rest of a shell script, which may well end in {@code exec} or {@code exit}.
   * Blocks with different labels can stand side by side.
   */
  public static ScriptBlock first(String label, String body) {
    return new ScriptBlock(SHELL, label, body, true);
  }

  /** Needs a script to itself, because it uses up the input and writes the whole answer. */
  public static ScriptBlock alone(String body, boolean powerShell) {
    return new ScriptBlock(powerShell ? "" : SHELL, "", body, false);
  }

  @Override
  public String open(String text) {
    return text.isEmpty() ? shebang : text;
  }

  @Override
  public String add(String text, Map<String, String> notes) {
    Optional<Markers.Span> present = find(text);
    if (present.isPresent()) {
      return markers().update(text, present.get(), body);
    }
    int firstLineEnd = LineEdits.endOf(text, 0);
    boolean hasShebang = text.startsWith("#!");
    boolean isShell =
        hasShebang
            ? SHELL_SHEBANG.matcher(text.substring(0, firstLineEnd)).matches()
            : text.indexOf('\0') < 0;
    if (!isShell || !(shared || text.equals(shebang))) {
      throw Refusals.of(
          Message.of("It is a hook that Cairn cannot join. Make it do this: {0}", onOneLine(body)));
    }
    String eol = LineEdits.ending(text);
    String block = markers().around(body).replace("\n", eol);
    return hasShebang
        ? LineEdits.splice(text, firstLineEnd, firstLineEnd, eol + block)
        : block + eol + text;
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    return find(text).map(block -> LineEdits.remove(text, block.start(), block.end())).orElse(text);
  }

  @Override
  public List<String> programs(String text) {
    return find(text)
        .map(block -> CairnCommands.scriptPrograms(text.substring(block.start(), block.end())))
        .orElse(List.of());
  }

  @Override
  public boolean isScript() {
    return true;
  }

  private Markers markers() {
    return new Markers(("# cairn:begin " + label).strip(), ("# cairn:end " + label).strip());
  }

  /** A shell needs a semicolon where a line ended, but takes none after these keywords. */
  private static String onOneLine(String script) {
    return DisplayText.oneLine(script.replaceAll("(?<!\\bthen|\\belse)\n", "; "));
  }

  private Optional<Markers.Span> find(String text) {
    return markers().find(text, LINE_START.matcher(text).results().map(at -> at.start()).toList());
  }
}
