package dev.cairn.store.yaml;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.internal.StoreFaults;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileStamp;
import dev.cairn.files.FileStamps;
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
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes the files of one kind. It remembers nothing. */
final class RecordFolder {
  static final int MAX_BYTES = 1 << 20;

  private final Kind kind;
  private final Path path;
  private final String shownPath;

  RecordFolder(Path root, Kind kind) {
    this.kind = kind;
    path = kind.hasFolder() ? root.resolve(kind.place()) : root;
    shownPath = root.getFileName() + (kind.hasFolder() ? "/" + kind.place() + "/" : "/");
  }

  Kind kind() {
    return kind;
  }

  Path path() {
    return path;
  }

  /** A file's path from the project's root, safe to print. */
  String shown(String key) {
    return shownPath + Text.oneLine(FileNames.nameOf(key));
  }

  /** Adds the keys of this kind's files to {@code records}, and of writers' to the other. */
  void list(Set<String> records, List<String> temporary) throws IOException {
    SafePaths.refuseLink(path);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
      for (Path file : files) {
        String key = FileNames.keyOf(file);
        if (AtomicFiles.isTemporary(key)) {
          temporary.add(key);
        } else if (FileNames.isYaml(key)
            && (kind.hasFolder() || FileNames.stemOf(key).equalsIgnoreCase(kind.place()))) {
          records.add(key);
        }
      }
    } catch (NoSuchFileException e) {
      // Git keeps no empty folders.
    } catch (DirectoryIteratorException e) {
      throw new IOException(e);
    }
  }

  FileStamps stamps(List<StoredFile> files, long nowMillis) {
    List<Path> paths = new ArrayList<>(files.size());
    for (StoredFile file : files) {
      paths.add(FileNames.resolve(path, file.key()));
    }
    return FileStamps.of(paths, nowMillis);
  }

  /** The file that now has {@code stamp}, or null if it is gone. Only changed text is parsed. */
  @Nullable StoredFile current(StoredFile known, FileStamp stamp) {
    if (stamp.matches(known.stamp())) {
      return known;
    }
    String key = known.key();
    try {
      Optional<TextFile> text = TextFile.read(FileNames.resolve(path, key), MAX_BYTES);
      if (text.isEmpty()) {
        return null;
      }
      long digest = digest(key, text.get().text());
      Object content = digest == known.digest() ? known.content() : parse(key, text.get().text());
      return new StoredFile(key, stamp, digest, content);
    } catch (IOException e) {
      return unreadable(key, e);
    }
  }

  /** The cause may pass without a change to the file, so it gets no stamp and is tried again. */
  StoredFile unreadable(String key, IOException cause) {
    Message why = Faults.whyUnreadable(cause);
    return new StoredFile(
        key, FileStamp.UNKNOWN, digest(key, "\0" + why), new Damage(shown(key), 0, why));
  }

  boolean holds(StoredFile file, String id) {
    return !(file.content() instanceof Damage) && kind.idOf(file.content()).equals(id);
  }

  /** Asks the disk, which alone knows whether it tells upper case from lower. */
  boolean holdsAnother(String key, String id) {
    StoredFile file = current(StoredFile.unread(key), FileStamp.UNKNOWN);
    return file != null && !(file.content() instanceof Damage) && !holds(file, id);
  }

  /** Writes a record durably, keeping what only the old file knows, unless that is damaged. */
  StoredFile write(String key, String id, Tree tree) {
    Path file = FileNames.resolve(path, key);
    try {
      SafePaths.refuseLink(path);
      Optional<TextFile> old = TextFile.read(file, MAX_BYTES);
      Object oldContent = old.isEmpty() ? null : parse(key, old.get().text());
      if (oldContent instanceof Damage damage) {
        throw StoreFaults.notOverwritten(damage);
      }
      TextFile text = YamlRewrite.of(old.orElse(TextFile.EMPTY), tree.toMap());
      byte[] bytes = text.bytes();
      Object content = readBack(key, id, bytes.length, text.text());
      if (old.isPresent() && content.equals(oldContent)) {
        text = old.get(); // a person's layout and comments stay until something changes
      } else {
        AtomicFiles.write(file, bytes);
      }
      return new StoredFile(key, FileStamp.UNKNOWN, digest(key, text.text()), content);
    } catch (IOException e) {
      throw Faults.notWritten(file, e);
    }
  }

  void deleteIfPossible(String key) {
    try {
      Files.deleteIfExists(FileNames.resolve(path, key));
    } catch (IOException e) {
      // The write that follows reports a folder that cannot be changed.
    }
  }

  /** Nothing is written that the next reader would have to skip. */
  private Object readBack(String key, String id, int size, String text) {
    Object content =
        size > MAX_BYTES ? new Damage(shown(key), 0, Faults.tooLarge()) : parse(key, text);
    if (content instanceof Damage damage) {
      throw CairnException.refused(
          Message.of("{0} was not saved. {1}", Text.excerpt(id, 80), damage.cause()));
    }
    return content;
  }

  /** The record in {@code text}, or its damage. */
  private Object parse(String key, String text) {
    try {
      return kind.records()
          .fromTree(YamlReader.read(text), FileNames.stemOf(FileNames.nameOf(key)));
    } catch (MalformedYaml e) {
      return new Damage(shown(key), e.line(), e.explanation());
    } catch (MalformedRecord e) {
      return new Damage(shown(key), YamlReader.lineOf(text, e.key()), e.explanation());
    }
  }

  private static long digest(String key, String text) {
    return Ids.hash(key + "/" + text);
  }
}
