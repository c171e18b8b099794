package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.codec.internal.FieldCodecs;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The passages of each tracked file, kept with the version that they were read from. */
final class FilePassages {
  static final Codec<FilePassages> CODEC = FieldCodecs.of(FilePassages.class);

  private static final int LONGEST_ABOUT = 120;

  private record Reading(String version, List<Passage> passages) {}

  private String revision = "";
  private Map<String, Reading> byPath = Map.of();

  /** Reads only the files that are new or have changed. False if it had nothing to look at. */
  boolean update(ProjectFiles files, Supplier<List<PassageReader>> allReaders) {
    String now = files.revision();
    if (now.equals(revision)) {
      return false;
    }
    List<PassageReader> readers = allReaders.get();
    Map<String, String> versions = files.versions();
    OwnWords own = new OwnWords(versions.keySet());
    Map<String, Reading> current = new TreeMap<>();
    versions.forEach(
        (path, version) -> {
          List<PassageReader> able = Lists.filter(readers, reader -> reader.reads(path));
          if (!able.isEmpty() && own.mayBeIn(path)) {
            Reading known = byPath.get(path);
            boolean unchanged = known != null && known.version.equals(version);
            current.put(path, unchanged ? known : new Reading(version, read(files, path, able)));
          }
        });
    byPath = current;
    revision = versions.isEmpty() ? "" : now; // the repository may only have been unreadable
    return true;
  }

  /** In the order of their paths and lines. */
  List<Passage> all() {
    return byPath.values().stream().flatMap(reading -> reading.passages.stream()).toList();
  }

  private static List<Passage> read(ProjectFiles files, String path, List<PassageReader> readers) {
    String text = files.read(path).filter(OwnWords::areIn).orElse("");
    List<Passage> kept = new ArrayList<>();
    for (PassageReader reader : readers) {
      List<Passage> earlier = List.copyOf(kept);
      for (Passage found : reader.read(path, text)) {
        int worth = Worth.of(found);
        if (worth >= Worth.FLOOR
            && !Lists.any(
                earlier, it -> it.text().contains(found.text()) && !found.text().isEmpty())) {
          kept.add(found.ofWorth(worth));
        }
      }
    }
    List<String> lines = kept.isEmpty() ? List.of() : text.lines().toList();
    return Lists.map(kept, passage -> finished(passage, lines));
  }

  private static Passage finished(Passage found, List<String> lines) {
    int line = Math.max(1, Math.min(found.place().line(), lines.size()));
    String text = Text.excerpt(Secrets.without(found.text()), Passage.LONGEST_TEXT);
    return new Passage(
        found.source(),
        new Place(found.place().file(), line, LineMarks.of(lines.get(line - 1)), ""),
        Text.excerpt(Secrets.without(found.about()), LONGEST_ABOUT),
        text,
        found.names().isEmpty()
            ? RuledOutNames.in(text)
            : Lists.map(found.names(), Secrets::without),
        found.files(),
        found.worth());
  }
}
