package dev.cairn.store.markdown.handoff;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.MalformedText;
import dev.cairn.store.markdown.text.SavedText;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** {@code NOW.md} or {@code STATE.md}, and the numbered copies of what it held before. */
public record NoteFile(Path file, Path versions) {
  private static final int KEPT_VERSIONS = 20;
  private static final int DIGITS = 6;

  NoteFile(Path folder, Note.Kind kind) {
    this(folder.resolve(name(kind)), folder.resolve("versions").resolve(kind.name()));
  }

  public static String name(Note.Kind kind) {
    return kind.name() + ".md";
  }

  Optional<Note> current() {
    try {
      return read(file);
    } catch (IOException | MalformedText e) {
      return Optional.empty(); // damage() names it
    }
  }

  Optional<Note> previous() {
    try {
      SortedSet<Integer> numbers = versionNumbers();
      return numbers.isEmpty() ? Optional.empty() : read(version(numbers.last()));
    } catch (IOException e) {
      throw FileFaults.notRead(FileFaults.unreadable(versions, e));
    } catch (MalformedText e) {
      throw FileFaults.notRead(e.at(versions, 0));
    }
  }

  Optional<Damage> damage() {
    try {
      read(file);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(FileFaults.unreadable(file, e));
    } catch (MalformedText e) {
      return Optional.of(e.in(file));
    }
  }

  /** The caller holds the lock. */
  void write(Note note) throws IOException {
    try {
      if (read(file).isPresent()) {
        keepVersion();
      }
    } catch (MalformedText e) {
      throw FileFaults.notOverwritten(e.in(file));
    }
    AtomicFiles.write(file, SavedText.read(file).bytesOf(NoteFormat.write(note)));
  }

  private void keepVersion() throws IOException {
    byte[] content = SavedText.bytesOf(file);
    FileTime modified = Files.getLastModifiedTime(file);
    SortedSet<Integer> numbers = versionNumbers();
    int last = numbers.isEmpty() ? 0 : numbers.last();
    if (Arrays.equals(content, SavedText.bytesOf(version(last)))) {
      return; // A write that was cut short has kept it already.
    }
    AtomicFiles.write(version(last + 1), content);
    Files.setLastModifiedTime(version(last + 1), modified);
    while (numbers.size() >= KEPT_VERSIONS) {
      Files.deleteIfExists(version(numbers.first()));
      numbers.remove(numbers.first());
    }
  }

  private SortedSet<Integer> versionNumbers() throws IOException {
    SortedSet<Integer> numbers = new TreeSet<>();
    if (Files.isDirectory(versions)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(versions)) {
        for (Path version : files) {
          String name = version.getFileName().toString();
          if (name.matches("[0-9]{6,9}\\.md")) {
            numbers.add(Integer.parseInt(name.substring(0, name.indexOf('.'))));
          }
        }
      }
    }
    return numbers;
  }

  private Path version(int number) {
    String digits = Integer.toString(number);
    return versions.resolve("0".repeat(Math.max(0, DIGITS - digits.length())) + digits + ".md");
  }

  private static Optional<Note> read(Path path) throws IOException {
    SavedText text = SavedText.read(path);
    return text.lines().isEmpty()
        ? Optional.empty()
        : NoteFormat.read(text, Files.getLastModifiedTime(path).toInstant());
  }
}
