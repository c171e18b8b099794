package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.files.JsonValue;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Claude Code's hooks, which would fire twice if the plugin gave them too. */
final class ClaudeHooks {

  private ClaudeHooks() {}

  static AdditionTemplate in(String file) {
    return installation ->
        List.of(
            HooksFile.CLAUDE
                .addition(installation, file)
                .unless(
                    isPluginOn(installation),
                    Message.of("The Cairn plugin already gives the hooks.")));
  }

  /** A later file overrides an earlier one. A project's choice says nothing of other projects. */
  private static boolean isPluginOn(Installation installation) {
    List<Path> settings = new ArrayList<>();
    settings.add(
        installation.host().folder().apply(installation.machine()).resolve("settings.json"));
    if (installation.scope() == InstallScope.PROJECT) {
      settings.add(installation.file(".claude/settings.json"));
      settings.add(installation.file(".claude/settings.local.json"));
    }
    Map<String, String> switches = new HashMap<>();
    settings.stream()
        .flatMap(file -> plugins(file).stream())
        .filter(plugin -> plugin.name().startsWith("cairn@"))
        .forEach(plugin -> switches.put(plugin.name(), plugin.scalar()));
    return switches.containsValue("true");
  }

  private static List<JsonValue> plugins(Path settings) {
    try {
      return TextFile.decode(Files.readAllBytes(settings))
          .flatMap(file -> JsonValue.parse(file.text()))
          .flatMap(root -> root.get("enabledPlugins"))
          .map(JsonValue::children)
          .orElse(List.of());
    } catch (IOException | CairnException unreadable) {
      return List.of();
    }
  }
}
