package dev.cairn.store.yaml;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.FileKeys;
import dev.cairn.files.FileStamp;
import dev.cairn.files.FileStamps;
import dev.cairn.files.MalformedText;
import dev.cairn.files.SafePaths;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes the files of one kind. It remembers nothing. */
final class RecordFolder<T> {
  static final int MAX_BYTES = 1 << 20;
  static final String YAML = ".yaml";
  static final List<String> EXTENSIONS = List.of(YAML, ".yml");

  private final RecordCodec<T> codec;
  private final Path path;
  private final String shownPath;
  private final String onlyStem;

  /**
   * {@code place} is a folder's name and a slash, or a single file's name without its extension.
   */
  RecordFolder(Path root, String place, RecordCodec<T> codec) {
    this.codec = codec;
    onlyStem = place.endsWith("/") ? "" : place;
    String folder = place.substring(onlyStem.length());
    path = root.resolve(folder);
    shownPath = root.getFileName() + "/" + folder;
  }

  RecordCodec<T> codec() {
    return codec;
  }

  Path path() {
    return path;
  }

  /** A file's path from the project's root, safe to print. */
  String shown(String key) {
    return shownPath + Text.oneLine(FileKeys.nameOf(key));
  }

  /** Adds the keys of this kind's files to {@code records}, and of writers' to the other. */
  void list(Set<String> records, List<String> temporary) throws IOException {
    SafePaths.refuseLink(path);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
      for (Path file : files) {
        String key = FileKeys.keyOf(file);
        if (AtomicFiles.isTemporary(key)) {
          temporary.add(key);
        } else if (isRecord(key)) {
          records.add(key);
        }
      }
    } catch (NoSuchFileException e) {
      // Git keeps no empty folders.
    } catch (DirectoryIteratorException e) {
      throw new IOException(e);
    }
  }

  FileStamps stamps(List<StoredFile<T>> files, long nowMillis) {
    List<Path> paths = new ArrayList<>(files.size());
    for (StoredFile<T> file : files) {
      paths.add(FileKeys.resolve(path, file.key()));
    }
    return FileStamps.of(paths, nowMillis);
  }

  /** The file that now has {@code stamp}, or null if it is gone. Only changed text is parsed. */
  @Nullable StoredFile<T> current(StoredFile<T> known, FileStamp stamp) {
    if (stamp.matches(known.stamp())) {
      return known;
    }
    String key = known.key();
    try {
      return TextFile.read(FileKeys.resolve(path, key), MAX_BYTES)
          .map(file -> digest(key, file.text()) == known.digest() ? known : parse(key, file.text()))
          .map(file -> file.stamped(stamp))
          .orElse(null);
    } catch (IOException e) {
      return unreadable(key, e);
    }
  }

  /** The cause may pass without a change to the file, so it gets no stamp and is tried again. */
  StoredFile<T> unreadable(String key, IOException cause) {
    Damage damage = FileFaults.unreadable(shown(key), cause);
    return new StoredFile<>(
        key, FileStamp.UNKNOWN, digest(key, "\0" + damage.cause()), null, damage);
  }

  /** The record on each side of a file's conflict markers; none unless both can be read. */
  List<T> sides(String key) {
    try {
      String text =
          TextFile.read(FileKeys.resolve(path, key), MAX_BYTES).orElse(TextFile.EMPTY).text();
      return ConflictSides.of(text)
          .map(
              it ->
                  Lists.map(
                      List.of(it.ours(), it.theirs()),
                      side -> codec.withoutSecrets(recordIn(key, side))))
          .orElse(List.of());
    } catch (IOException | MalformedText | MalformedRecord e) {
      return List.of();
    }
  }

  boolean holds(StoredFile<T> file, String id) {
    return file.record() != null && codec.idOf(file.record()).equals(id);
  }

  /** Asks the disk, which alone knows whether it tells upper case from lower. */
  boolean holdsAnother(String key, String id) {
    StoredFile<T> file = current(StoredFile.unread(key), FileStamp.UNKNOWN);
    return file != null && file.record() != null && !holds(file, id);
  }

  /** Writes a record durably, keeping what only the old file knows, unless that is damaged. */
  StoredFile<T> write(String key, T record) {
    return write(key, record, false);
  }

  /**
   * With {@code settling}, a file with conflict markers is replaced, and keeps our side's comments.
   */
  StoredFile<T> write(String key, T record, boolean settling) {
    Path file = FileKeys.resolve(path, key);
    try {
      SafePaths.refuseLink(path);
      Optional<TextFile> oldText = TextFile.read(file, MAX_BYTES);
      if (settling) {
        oldText =
            oldText.map(
                it -> ConflictSides.of(it.text()).map(sides -> it.with(sides.ours())).orElse(it));
      }
      StoredFile<T> old =
          oldText.map(text -> parse(key, text.text())).orElse(StoredFile.unread(key));
      if (old.damage() != null) {
        throw FileFaults.notOverwritten(old.damage());
      }
      TextFile text = YamlRewrite.of(oldText.orElse(TextFile.EMPTY), codec, record);
      byte[] bytes = text.bytes();
      if (bytes.length > MAX_BYTES) {
        throw FileFaults.notSaved(codec.idOf(record), FileFaults.tooLarge(MAX_BYTES));
      }
      StoredFile<T> written = parse(key, text.text());
      if (written.damage() != null) {
        throw FileFaults.notSaved(codec.idOf(record), written.damage().cause());
      } else if (!settling && Objects.equals(written.record(), old.record())) {
        return old; // a person's layout and comments stay until something changes
      }
      AtomicFiles.write(file, bytes);
      return written;
    } catch (IOException e) {
      throw FileFaults.notWritten(file, e);
    } catch (MalformedText e) {
      throw FileFaults.notSaved(codec.idOf(record), e.in(file).cause());
    }
  }

  void delete(String key) {
    try {
      Files.deleteIfExists(FileKeys.resolve(path, key));
    } catch (IOException e) {
      throw FileFaults.notWritten(path, e);
    }
  }

  void deleteIfPossible(String key) {
    try {
      delete(key);
    } catch (CairnException e) {
      // The write that follows reports a folder that cannot be changed.
    }
  }

  /** Whether this folder reads the file. */
  boolean reads(Path file) {
    return path.equals(file.getParent()) && isRecord(FileKeys.keyOf(file));
  }

  /** The slips in a file as it is now. One that is damaged has none: it is named as that. */
  List<Damage> slips(String key) {
    try {
      String text =
          TextFile.read(FileKeys.resolve(path, key), MAX_BYTES).orElse(TextFile.EMPTY).text();
      return Lists.concat(
          YamlSlips.inRecord(shown(key), text, codec),
          codec.secretsIn(recordIn(key, text), shown(key), 0));
    } catch (IOException | MalformedText | MalformedRecord e) {
      return List.of();
    }
  }

  /** Hidden files are editors' and operating systems' own. */
  static boolean isYaml(String key) {
    String extension = key.substring(Math.max(0, key.lastIndexOf('.')));
    return !key.startsWith(".") && EXTENSIONS.contains(extension.toLowerCase(Locale.ROOT));
  }

  private boolean isRecord(String key) {
    return isYaml(key) && (onlyStem.isEmpty() || FileKeys.stemOf(key).equalsIgnoreCase(onlyStem));
  }

  StoredFile<T> parse(String key, String text) {
    T record = null;
    Damage damage = null;
    try {
      record = codec.withoutSecrets(recordIn(key, text));
    } catch (MalformedText e) {
      damage = e.in(shown(key));
    } catch (MalformedRecord e) {
      damage = new Damage(shown(key), YamlReader.places(text).lineOf(e.key()), e.explanation());
    }
    return new StoredFile<>(key, FileStamp.UNKNOWN, digest(key, text), record, damage);
  }

  private T recordIn(String key, String text) {
    return codec.fromTree(YamlReader.read(text), FileKeys.stemOf(FileKeys.nameOf(key)));
  }

  private static long digest(String key, String text) {
    return Ids.hash(key + "/" + text);
  }
}
