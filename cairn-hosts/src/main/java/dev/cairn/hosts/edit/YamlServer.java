package dev.cairn.hosts.edit;

import dev.cairn.domain.text.Tree;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Cairn's MCP server, as one patch in DeepSeek Harness's list of patches.
 *
 * @param words the command and its arguments
 */
public record YamlServer(List<String> words) implements Edit {

  private static final String ID = "memory-cairn";

  @Override
  public String add(String text, Map<String, String> notes) {
    YamlList patches = new YamlList(text, "");
    int index = indexIn(patches);
    if (index < 0) {
      return patches.prepend(patch(), notes).text();
    } else if (programs(text).isEmpty()) {
      throw Refusals.foreignServer();
    }
    return words(patches, index).containsAll(words)
        ? text
        : new YamlList(remove(text, notes), "").prepend(patch(), notes).text();
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    if (programs(text).isEmpty()) {
      return text;
    }
    YamlList patches = new YamlList(text, "");
    int index = indexIn(patches);
    if (Collections.frequency(words(patches, index), "id") > 1) {
      // The patch inserts someone else's plugin too.
      throw Refusals.shape(ID);
    }
    return patches.remove(index, notes).text();
  }

  @Override
  public List<String> programs(String text) {
    YamlList patches = new YamlList(text, "");
    int index = indexIn(patches);
    return index < 0 ? List.of() : CairnCommands.serverPrograms(words(patches, index));
  }

  private Map<String, ?> patch() {
    Tree config =
        new Tree()
            .put("serverName", "cairn")
            .put("transport", "stdio")
            .put("command", words.get(0))
            .put("args", words.subList(1, words.size()));
    Tree plugin =
        new Tree().put("id", ID).put("name", "@deepseek-ai/dsh-mcp-client").put("config", config);
    return new Tree().put("insert", List.of(plugin)).toMap();
  }

  private static int indexIn(YamlList patches) {
    return patches.items().stream()
        .map(patch -> YamlList.scalars(patch).containsAll(List.of("insert", ID)))
        .toList()
        .indexOf(true);
  }

  /** A patch's scalars, with the arguments straight after the command. */
  private static List<String> words(YamlList patches, int index) {
    return YamlList.scalars(patches.items().get(index)).stream()
        .filter(word -> !word.equals("args"))
        .toList();
  }
}
