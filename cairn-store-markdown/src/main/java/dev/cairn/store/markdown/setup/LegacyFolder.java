package dev.cairn.store.markdown.setup;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.Checksum;
import dev.cairn.files.FileFaults;
import dev.cairn.files.TextFile;
import dev.cairn.store.markdown.FolderLock;
import dev.cairn.store.markdown.handoff.LogFile;
import dev.cairn.store.markdown.handoff.NoteFile;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.markdown.text.SavedText;
import dev.cairn.store.markdown.text.TemplateMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Copies in the five files that an earlier tool kept in a project's {@code _ai/} folder. */
public final class LegacyFolder {
  /**
   * What a copy did.
   *
   * @param copied the names of the files that were copied
   * @param warnings why each of the others was not, and which held secrets
   */
  public record Result(List<String> copied, List<Message> warnings) {}

  private static final String NAME = "_ai";

  /**
   * Lists what was copied, so that a later copy does not bring back what was changed or deleted.
   */
  private static final String RECEIPT = ".copied-from-ai";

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
      legacy.copy(FolderLock.MEMORY, MarkdownMemoryStore.DECISIONS, MarkdownMemoryStore.GOTCHAS);
    }
    return new Result(List.copyOf(legacy.copied), List.copyOf(legacy.warnings));
  }

  /** Whether a copy put entries in the home store, and they have not been moved out since. */
  public static boolean leftEntriesIn(Path projectFolder) {
    return Files.exists(projectFolder.resolve(RECEIPT))
        && Stream.of(MarkdownMemoryStore.DECISIONS, MarkdownMemoryStore.GOTCHAS)
            .anyMatch(file -> Files.exists(projectFolder.resolve(file)));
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
    String name = to.getFileName().toString();
    SavedText receipt = SavedText.read(target.resolve(RECEIPT));
    byte[] bytes;
    TextFile saved;
    try {
      bytes = SavedText.bytesOf(from);
      saved = TextFile.decode(from, bytes);
    } catch (IOException e) {
      warnings.add(FileFaults.unreadable(from, e).describe());
      return;
    }
    String version = name + " " + Long.toHexString(Checksum.of(bytes));
    if (saved.text().isBlank() || receipt.lines().contains(version)) {
      return;
    }
    String clean = redact.apply(saved.text());
    boolean hadSecrets = !clean.equals(saved.text());
    byte[] content = hadSecrets ? saved.with(clean).bytes() : bytes;
    if (!Arrays.equals(content, SavedText.bytesOf(to))
        && !TemplateMark.isUntouched(SavedText.read(to))) {
      warnings.add(
          Message.of(
              "{0} was not copied, because {1} has content already. Move over what you need.",
              from, to));
      return;
    }
    AtomicFiles.write(to, content);
    Files.setLastModifiedTime(to, Files.getLastModifiedTime(from));
    receipt.insert(receipt.lines().size(), List.of(version));
    AtomicFiles.write(target.resolve(RECEIPT), receipt.bytes());
    copied.add(name);
    if (hadSecrets) {
      warnings.add(
          Message.of(
              "{0} holds a secret, which was left out of the copy. Remove it there too.", from));
    }
  }
}
