package dev.cairn.hosts.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cairn.domain.CairnException;
import dev.cairn.testkit.Mutations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a settings file holds, an edit refuses it or can be taken back to the letter. */
class EditMutationsTest {
  private static final Map<String, ?> SERVER =
      new TreeMap<>(Map.of("command", "cairn", "args", List.of("mcp")));
  private static final List<String> JSON =
      List.of(
          "{}",
"""
{
  // mine
  "theme": "dark", /* why */
  "mcpServers": {"db": {"command": "db", "args": ["-p", 1.10]},},
  "hooks": {
    "Stop": [{"hooks": [{"command": "say done"}]}],
    "Start": []
  }
}
""");

  static Stream<Arguments> edits() {
    Map<String, ?> group = Map.of("hooks", List.of(Map.of("command", "cairn hook")));
    return Stream.of(
        arguments(new JsonServer("mcpServers", SERVER), JSON),
        arguments(
            new JsonHooks(
                "{}",
                List.of("hooks"),
                new TreeMap<>(Map.of("Start", List.of(), "Stop", List.of())),
                (matcher, command) -> group,
                "cairn hook"),
            JSON),
        arguments(
            new TomlServer(SERVER),
            List.of(
                "model = 'x' # why\n\n[mcp_servers.db]\nargs = [\n  \"a\",\n]\ntext = \"\"\"\n[b]\n\"\"\"\n")),
        arguments(
            new YamlRead("./AGENTS.md"),
            List.of(
                "# mine\nmodel: x\nread:\n  - a.md # why\n  - b.md\n",
                "read: [a.md, 'b.md']\nx: 1",
                "read: a.md\n",
                "# " + "😀".repeat(600) + "\nread: []\n")),
        arguments(
            new YamlServer(List.of("cairn", "mcp")),
            List.of("# mine\n- insert:\n    - id: db\n      config: !!js env.DB\n", "[]\n")),
        arguments(
            new MarkdownBlock("", "Ask first.\n"),
            List.of("# Rules\n\n- Use tabs.\n\n```sh\nmake\n```\n\n<b>\nx</b>\n")),
        arguments(
            ScriptBlock.first("", "cairn check --staged"),
            List.of("#!/bin/sh\n# mine\nexec lint \"$@\"\n", "npm test")));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("edits")
  void removingUndoesAdding(Edit edit, List<String> samples) {
    Mutations.ofTexts(
        150,
        samples,
        text -> {
          Map<String, String> notes = new HashMap<>();
          String opened;
          String added;
          try {
            opened = edit.open(text);
            added = edit.add(opened, notes);
          } catch (CairnException refused) {
            return;
          }
          assertThat(added).isNotEqualTo(opened);
          assertThat(edit.add(added, notes)).as("added twice").isEqualTo(added);
          assertThat(edit.remove(added, notes)).as("removed").isEqualTo(opened);
        });
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("edits")
  void aDamagedAdditionIsHandledOrRefused(Edit edit, List<String> samples) {
    List<String> installed =
        samples.stream().map(text -> edit.add(edit.open(text), new HashMap<>())).toList();
    Mutations.ofTexts(
        150,
        installed,
        text -> {
          try {
            edit.programs(text);
            assertThat(edit.remove(text, new HashMap<>()).length())
                .isLessThanOrEqualTo(text.length());
            String added = edit.add(edit.open(text), new HashMap<>());
            // What a user listed before needs no addition, and is not removed.
            if (!added.equals(text)) {
              assertThat(edit.remove(added, new HashMap<>())).as("found again").isNotEqualTo(added);
            }
          } catch (CairnException refused) {
            assertThat(refused.code()).isEqualTo(CairnException.Code.DAMAGED);
          }
        });
  }
}
