package dev.cairn.hosts.edit;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.JsonValue;
import dev.cairn.files.PlainJson;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What an uninstall cannot tell from a file alone: which hosts use an addition, and what was there,
 * empty, before it. They are notes by path, and hold nothing of the user's settings.
 */
public final class Receipts {

  private static final String CREATED = "created";

  private final Path file;
  private final Map<String, Map<String, String>> notes = new TreeMap<>();
  private String saved = "";

  private Receipts(Path file) {
    this.file = file;
  }

  /** For reading files that are not going to be saved. */
  public static Receipts none() {
    return new Receipts(Path.of(""));
  }

  public static Receipts read(Path file) throws IOException {
    Receipts receipts = new Receipts(file);
    String text = TextFile.read(file, ConfigFile.MAX_BYTES).orElse(TextFile.EMPTY).text();
    try {
      for (JsonValue path : JsonValue.parse(text).map(JsonValue::children).orElse(List.of())) {
        path.children().forEach(note -> receipts.of(path.name()).put(note.name(), note.scalar()));
      }
    } catch (CairnException e) {
      throw Refusals.of(Message.of("Cannot read {0}. {1}", file, e.explanation()));
    }
    receipts.saved = receipts.text();
    return receipts;
  }

  /** The notes on a path or another subject, open to change. */
  public Map<String, String> of(Object subject) {
    return notes.computeIfAbsent(subject.toString(), unused -> new TreeMap<>());
  }

  public void save() throws IOException {
    if (text().equals(saved)) {
      return;
    }
    Path folder = file.resolveSibling("");
    boolean ownFolder = of(folder).remove(CREATED) != null || !Files.exists(folder);
    if (text().isEmpty()) {
      Files.deleteIfExists(file);
      if (ownFolder && ConfigFile.isEmptyFolder(folder)) {
        Files.delete(folder);
      }
      return;
    } else if (ownFolder) {
      of(folder).put(CREATED, "");
    }
    AtomicFiles.write(file, text().getBytes(StandardCharsets.UTF_8));
  }

  private String text() {
    Map<String, Map<String, String>> kept = new TreeMap<>(notes);
    kept.values().removeIf(Map::isEmpty);
    return kept.isEmpty() ? "" : PlainJson.indented(kept, "\n", "  ") + "\n";
  }
}
