package dev.cairn.store.markdown.index;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.project.internal.Slugs;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.MalformedText;
import dev.cairn.files.PlainJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code index.json} holds. It is read in any shape that maps paths to slugs, or the reverse,
 * and written in one. Keys that Cairn does not use are kept.
 */
final class IndexDocument {
  private static final String VERSION_KEY = "format_version";
  private static final int VERSION = 1;
  private static final List<String> CONTAINER_KEYS =
      List.of("projects", "paths", "index", "entries", "roots");
  private static final List<String> PATH_KEYS = List.of("path", "root", "dir", "paths");

  private record Row(Registration project, Map<String, ?> extras) {}

  private final List<Row> rows = new ArrayList<>();
  private final Map<String, @Nullable Object> extras = new LinkedHashMap<>();
  private boolean foreign;

  /**
   * Reads an index; blank text is an empty one.
   *
   * @throws Unreadable if any project in it would be lost
   */
  static IndexDocument parse(String text) {
    IndexDocument index = new IndexDocument();
    if (!text.isBlank()) {
      index.readRoot(PlainJson.read(text));
    }
    return index;
  }

  /** Whether another tool wrote it. */
  boolean isForeign() {
    return foreign;
  }

  /** A row whose slug could lead out of the home folder is kept, but never used. */
  List<Registration> projects() {
    List<Registration> projects = new ArrayList<>();
    for (Row row : rows) {
      if (Slugs.isSafe(row.project().slug())) {
        projects.add(row.project());
      }
    }
    return projects;
  }

  /** Adds the project, or updates it. The other tool may have given its slug further paths. */
  void put(Registration project) {
    List<Row> same =
        rows.stream().filter(row -> row.project().slug().equals(project.slug())).toList();
    if (same.isEmpty()) {
      rows.add(new Row(project, Map.of()));
    }
    boolean moved = same.stream().noneMatch(row -> row.project().path().equals(project.path()));
    for (Row row : same) {
      boolean movesThis = moved && row.equals(same.get(0));
      Registration updated = movesThis ? project : project.at(row.project().path());
      rows.set(rows.indexOf(row), new Row(updated, row.extras()));
    }
  }

  void remove(String slug) {
    rows.removeIf(row -> row.project().slug().equals(slug));
  }

  String text() {
    List<Tree> projects = rows.stream().map(IndexDocument::tree).toList();
    Tree root = new Tree().put(VERSION_KEY, VERSION).put("projects", projects).keep(extras);
    return PlainJson.indented(root.toMap(), "\n", "  ") + "\n";
  }

  private static Tree tree(Row row) {
    Registration project = row.project();
    return new Tree()
        .put("slug", project.slug())
        .put("name", project.name())
        .put("path", project.path())
        .put("store", project.store())
        .keep(row.extras());
  }

  private void readRoot(@Nullable Object root) {
    Map<String, @Nullable Object> object =
        root instanceof Map<?, ?> map ? PlainJson.members(map) : new HashMap<>();
    Object version = object.remove(VERSION_KEY);
    foreign = version == null;
    if (version instanceof Number number && number.doubleValue() > VERSION) {
      throw new CairnException(
          CairnException.Code.NEWER_FORMAT,
          Message.of(
              "index.json has format version {0}, and this Cairn reads up to {1}. Upgrade Cairn.",
              number, VERSION));
    }
    for (String key : CONTAINER_KEYS) {
      Object container = object.get(key);
      if (container instanceof List
          || (container instanceof Map<?, ?> map && !map.containsKey("path"))) {
        readProjects(object.remove(key));
        extras.putAll(object);
        return;
      }
    }
    if (object.containsKey("version")) {
      extras.put("version", object.remove("version"));
    }
    readProjects(root instanceof Map ? object : root);
  }

  private void readProjects(@Nullable Object container) {
    if (container instanceof List<?> items) {
      for (Object item : items) {
        readProject("", item);
      }
    } else if (container instanceof Map<?, ?> members) {
      for (Map.Entry<?, ?> member : members.entrySet()) {
        readProject(String.valueOf(member.getKey()), member.getValue());
      }
    } else {
      throw unknownShape();
    }
  }

  /** The key is the project's path, its slug or nothing, and the value has the rest. */
  private void readProject(String key, @Nullable Object value) {
    boolean byPath = isPath(key);
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> map) {
      fields.putAll(PlainJson.members(map));
    } else {
      fields.put(byPath ? "slug" : "path", value);
    }
    String slug = take(fields, "slug", byPath ? "" : key).strip();
    String name = take(fields, "name", slug);
    Optional<StoreKind> store = Spelled.find(StoreKind.values(), take(fields, "store", "home"));
    List<?> paths = takePaths(fields, key);
    if (slug.isEmpty() || store.isEmpty() || paths.isEmpty()) {
      throw unknownShape();
    }
    for (Object path : paths) {
      if (!(path instanceof String text) || !isPath(text)) {
        throw unknownShape();
      }
      rows.add(new Row(new Registration(slug, name, text, store.get()), fields));
    }
  }

  private static List<?> takePaths(Map<String, @Nullable Object> fields, String fallback) {
    for (String key : PATH_KEYS) {
      Object paths = fields.remove(key);
      if (paths != null) {
        return paths instanceof List<?> list ? list : List.of(paths);
      }
    }
    return List.of(fallback);
  }

  private static String take(Map<String, @Nullable Object> fields, String key, String fallback) {
    Object value = fields.remove(key);
    if (value instanceof Map || value instanceof List) {
      throw unknownShape();
    }
    return value == null || value.equals("") ? fallback : value.toString();
  }

  private static boolean isPath(String text) {
    return text.contains("/") || text.contains("\\");
  }

  private static MalformedText unknownShape() {
    return new MalformedText(
        Message.of(
            "It is not a list of paths and slugs. Repair it, or move it away and run `cairn init --name SLUG` in each project."));
  }
}
