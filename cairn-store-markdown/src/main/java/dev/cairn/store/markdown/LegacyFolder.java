package dev.cairn.store.markdown;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Copies in the five files that an earlier tool kept in a project's {@code _ai/} folder. */
public final class LegacyFolder {
  /**
   * What a copy did.
   *
   * @param copied the names of the files that were copied
   * @param warnings why each of the others was not
   */
  public record Result(List<String> copied, List<Message> warnings) {}

  private static final String NAME = "_ai";

  private final Path source;
  private final Path target;
  private final UnaryOperator<String> redact;
  private final List<String> copied = new ArrayList<>();
  private final List<Message> warnings = new ArrayList<>();

  private LegacyFolder(Path source, Path target, UnaryOperator<String> redact) {
    this.source = source;
    this.target = target;
    this.redact = redact;
  }

  public static boolean isIn(Path project) {
    return Files.isDirectory(project.resolve(NAME), LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * Copies each file whose place is empty or holds an untouched template, and leaves the source
   * alone. It follows no link. It takes the stores' locks, so no writer may be open.
   *
   * @param redact takes the secrets out of a file's text
   */
  public static Result copyIn(Path project, Path projectFolder, UnaryOperator<String> redact) {
    LegacyFolder legacy = new LegacyFolder(project.resolve(NAME), projectFolder, redact);
    if (isIn(project)) {
      legacy.copy(
          FolderLock.HANDOFF,
          NoteFile.name(Note.Kind.NOW),
          NoteFile.name(Note.Kind.STATE),
          LogFile.NAME);
      legacy.copy(FolderLock.MEMORY, HomeFile.DECISIONS.fileName(), HomeFile.GOTCHAS.fileName());
    }
    return new Result(List.copyOf(legacy.copied), List.copyOf(legacy.warnings));
  }

  private void copy(FolderLock lock, String... names) {
    lock.hold(
        target,
        () -> {
          for (String name : names) {
            copy(source.resolve(name), target.resolve(name));
          }
        });
  }

  private void copy(Path from, Path to) throws IOException {
    Optional<byte[]> content = redacted(from);
    if (content.isEmpty() || Arrays.equals(content.get(), SavedText.bytesOf(to))) {
      return;
    }
    if (Templates.isUntouched(SavedText.read(to))) {
      AtomicFiles.write(to, content.get());
      Files.setLastModifiedTime(to, Files.getLastModifiedTime(from));
      copied.add(to.getFileName().toString());
    } else {
      warnings.add(
          Message.of(
              "{0} was not copied, because {1} has content already. Move over what you need.",
              from, to));
    }
  }

  private Optional<byte[]> redacted(Path file) {
    try {
      byte[] bytes = SavedText.bytesOf(file);
      TextFile saved = TextFile.decode(file, bytes);
      String clean = redact.apply(saved.text());
      return clean.isBlank()
          ? Optional.empty()
          : Optional.of(clean.equals(saved.text()) ? bytes : saved.with(clean).bytes());
    } catch (IOException e) {
      warnings.add(Faults.unreadable(file, e).describe());
      return Optional.empty();
    }
  }
}
