package dev.cairn.hosts.edit;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.Encoding;
import dev.cairn.files.SafePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Another program's file, edited in memory and saved as it was found: encoding, links and mode. */
public final class ConfigFile {

  static final int MAX_BYTES = 256 << 20;

  private static final String EARLIER_TEXT = "text";
  private static final String EMPTY_FOLDER = "empty folder";
  private static final int MAX_LINKS = 40;

  private final Path path;
  private final Receipts receipts;
  private final Encoding encoding;

  /** What the file has for a line feed: editors can still save with carriage returns alone. */
  private final char lineFeed;

  private final @Nullable String stored;
  private @Nullable String text;
  private boolean script;

  /** Reads the file at a {@link #realPath}. It need not exist. */
  public ConfigFile(Path path, Receipts receipts) throws IOException {
    this.path = path;
    this.receipts = receipts;
    boolean exists = Files.exists(path);
    byte[] bytes = exists ? SafePaths.readBytes(path, MAX_BYTES) : new byte[0];
    Encoding announced = Encoding.announcedBy(bytes);
    encoding = announced.fits(bytes) ? announced : Encoding.UNKNOWN;
    String whole = encoding.decode(bytes);
    lineFeed = whole.contains("\r") && !whole.contains("\n") ? '\r' : '\n';
    stored = exists ? whole.replace(lineFeed, '\n') : null;
    text = stored;
  }

  /** Where a path leads through links, even if nothing is there yet. */
  public static Path realPath(Path path) throws IOException {
    Path target = path.toAbsolutePath();
    for (int hops = 0; Files.isSymbolicLink(target); hops++) {
      if (hops == MAX_LINKS) {
        return target.toRealPath();
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    Path parent = target.getParent();
    return Files.exists(target) || parent == null
        ? target.toRealPath()
        : realPath(parent).resolve(target.getFileName()).normalize();
  }

  public Path path() {
    return path;
  }

  public String text() {
    return Objects.requireNonNullElse(text, "");
  }

  public boolean holds(Edit edit) {
    return !edit.remove(text(), new HashMap<>()).equals(text());
  }

  /** Returns whether the text changed. */
  public boolean add(Edit edit) {
    String before = text();
    String opened = edit.open(before);
    String after = edit.add(opened, receipts.of(path));
    if (after.equals(before)) {
      return false;
    }
    requireWritable(after);
    if (text != null && (!opened.equals(before) || isBare(edit, before))) {
      receipts.of(path).put(EARLIER_TEXT, before);
    }
    text = after;
    script = edit.isScript();
    return true;
  }

  /** Returns whether the text changed. A file that is left bare goes, unless it was found so. */
  public boolean remove(Edit edit) {
    String after = edit.remove(text(), receipts.of(path));
    if (after.equals(text())) {
      return false;
    }
    requireWritable(after);
    String earlier = receipts.of(path).get(EARLIER_TEXT);
    if (earlier != null && edit.open(earlier).equals(after)) {
      text = receipts.of(path).remove(EARLIER_TEXT);
    } else {
      text = isBare(edit, after) ? null : after;
    }
    return true;
  }

  /** A unified diff. It has one line of context, as these files keep API keys close by. */
  public List<String> diff() {
    List<String> before = Objects.requireNonNullElse(stored, "").lines().toList();
    return UnifiedDiffUtils.generateUnifiedDiff(
        stored == null ? "/dev/null" : path.toString(),
        text == null ? "/dev/null" : path.toString(),
        before,
        DiffUtils.diff(before, text().lines().toList()),
        1);
  }

  public boolean isChanged() {
    return !Objects.equals(stored, text);
  }

  /** Writes or deletes the file. Folders that this leaves empty go too, short of {@code roots}. */
  public void save(Set<Path> roots) throws IOException {
    if (text == null) {
      Files.delete(path);
      prune(roots);
      return;
    }
    noteEmptyFolder(roots);
    AtomicFiles.write(path, encoding.encode(text.replace('\n', lineFeed)));
    if (script && stored == null && !path.toFile().setExecutable(true, false)) {
      throw new IOException("chmod +x failed");
    }
  }

  private void noteEmptyFolder(Set<Path> roots) throws IOException {
    Path folder = path.getParent();
    while (folder != null && !Files.exists(folder)) {
      folder = folder.getParent();
    }
    if (folder != null && !roots.contains(folder) && isEmptyFolder(folder)) {
      receipts.of(folder).put(EMPTY_FOLDER, "");
    }
  }

  private void prune(Set<Path> roots) throws IOException {
    Path folder = path.getParent();
    while (folder != null
        && !roots.contains(folder)
        && isEmptyFolder(folder)
        && receipts.of(folder).remove(EMPTY_FOLDER) == null) {
      Files.delete(folder);
      folder = folder.getParent();
    }
  }

  private void requireWritable(String after) {
    if (stored != null && !Files.isWritable(path)) {
      throw Refusals.of(Message.of("It is read-only. Make it writable and try again."));
    } else if (encoding == Encoding.UNKNOWN && nonAscii(after) > nonAscii(text())) {
      throw Refusals.of(Message.of("Its encoding is unknown. Save it as UTF-8 and try again."));
    }
  }

  private static long nonAscii(String text) {
    return text.chars().filter(c -> c >= 0x80).count();
  }

  private static boolean isBare(Edit edit, String text) {
    return text.replace("\r\n", "\n").equals(edit.open(""));
  }

  static boolean isEmptyFolder(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.findAny().isEmpty();
    }
  }
}
