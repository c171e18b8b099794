package dev.cairn.git.checkout;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.internal.Glob;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The project's folder at one moment. Each folder is listed once, which for thousands of paths is
 * cheaper than asking after each, and no link is followed out of the project.
 */
final class Disk {

  /** Bounds the search of a folder that Git does not describe. */
  private static final int MAX_FILES = 20_000;

  private static final Set<String> GENERATED =
      Set.of(".git", ".cairn", ".venv", "node_modules", "target", "__pycache__");

  private final File root;
  private final Map<String, Set<String>> listings = new HashMap<>();
  private final Map<String, List<String>> searches = new HashMap<>();

  Disk(Path projectDir) {
    root = projectDir.toFile();
  }

  /** The path must be clean. One that climbs or is absolute is in no listing. */
  boolean has(String path) {
    int slash = path.lastIndexOf('/');
    return slash != 0
        && listing(path.substring(0, Math.max(slash, 0))).contains(path.substring(slash + 1));
  }

  /**
   * Like {@link #has}, but a folder must have a file in it: deleting files can leave their folders
   * behind. A name with a dot is taken for a file's, which spares a system call for each.
   */
  boolean holdsFile(String path) {
    if (!has(path)) {
      return false;
    }
    if (path.indexOf('.', path.lastIndexOf('/') + 1) >= 0
        || isLink(path)
        || !file(path).isDirectory()) {
      return true;
    }
    for (String name : listing(path)) {
      if (!GENERATED.contains(name) && holdsFile(path + "/" + name)) {
        return true;
      }
    }
    return false;
  }

  List<String> matching(String pattern) {
    Glob glob = Glob.of(pattern);
    if (!Glob.hasWildcard(pattern) && has(pattern) && !file(pattern).isDirectory()) {
      return List.of(pattern);
    }
    return filesBelow(PathPatterns.fixedPart(pattern)).stream().filter(glob::matches).toList();
  }

  List<String> filesBelow(String folder) {
    return searches.computeIfAbsent(folder, this::search);
  }

  /** Changes when a file comes, goes or is written. */
  String revision() {
    return "disk " + Ids.hash(versions().toString());
  }

  Map<String, String> versions() {
    Map<String, String> versions = new LinkedHashMap<>();
    for (String path : filesBelow("")) {
      versions.put(path, file(path).length() + "@" + file(path).lastModified());
    }
    return versions;
  }

  /** Empty for a file that no search would find, or that is a link, too large or unreadable. */
  Optional<byte[]> content(String path) {
    for (String at = path; !at.isEmpty(); at = PathPatterns.parent(at)) {
      if (isLink(at) || (!at.equals(path) && GENERATED.contains(file(at).getName()))) {
        return Optional.empty();
      }
    }
    try {
      return has(path) && file(path).isFile() && file(path).length() <= TrackedFiles.MAX_BYTES
          ? Optional.of(Files.readAllBytes(file(path).toPath()))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private File file(String path) {
    return new File(root, path);
  }

  private List<String> search(String top) {
    List<String> files = new ArrayList<>();
    Deque<String> folders = new ArrayDeque<>(List.of(top));
    while (!folders.isEmpty() && files.size() < MAX_FILES) {
      String folder = folders.remove();
      for (String name : new TreeSet<>(listing(folder))) {
        String path = folder.isEmpty() ? name : folder + "/" + name;
        if (!file(path).isDirectory()) {
          files.add(path);
        } else if (!GENERATED.contains(name) && !isLink(path)) {
          folders.add(path);
        }
      }
    }
    return files;
  }

  private Set<String> listing(String folder) {
    Set<String> names = listings.get(folder);
    if (names == null) {
      boolean open = folder.isEmpty() || (has(folder) && staysInside(folder));
      String[] listed = open ? file(folder).list() : null;
      names = listed == null ? Set.of() : new HashSet<>(Arrays.asList(listed));
      listings.put(folder, names);
    }
    return names;
  }

  private boolean staysInside(String path) {
    try {
      return !isLink(path)
          || file(path).toPath().toRealPath().startsWith(root.toPath().toRealPath());
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  /** A name that this locale cannot spell cannot be checked, and so is not followed either. */
  private boolean isLink(String path) {
    try {
      return Files.isSymbolicLink(file(path).toPath());
    } catch (InvalidPathException e) {
      return true;
    }
  }
}
