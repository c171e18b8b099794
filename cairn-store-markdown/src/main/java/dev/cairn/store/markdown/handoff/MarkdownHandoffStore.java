package dev.cairn.store.markdown.handoff;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.project.internal.Slugs;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.store.markdown.FolderLock;
import dev.cairn.store.markdown.text.TemplateMark;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** NOW, STATE and LOG in a project's home folder. Only a write creates a file or a folder. */
public final class MarkdownHandoffStore implements HandoffStore {
  private final Path folder;
  private final NoteFile now;
  private final NoteFile state;
  private final LogFile log;

  /**
   * Opens the handoff of one worktree.
   *
   * @param worktree empty for the main worktree; any lasting name or path of a linked one, which
   *     has a NOW of its own and shares the rest
   */
  public MarkdownHandoffStore(Path projectFolder, String worktree) {
    folder = projectFolder;
    now = new NoteFile(worktree.isEmpty() ? folder : folderOf(worktree), Note.Kind.NOW);
    state = new NoteFile(folder, Note.Kind.STATE);
    log = new LogFile(folder.resolve(LogFile.NAME));
  }

  @Override
  public Optional<Note> note(Note.Kind kind) {
    return file(kind).current();
  }

  @Override
  public void write(Note.Kind kind, Note note) {
    FolderLock.HANDOFF.hold(folder, () -> file(kind).write(note));
  }

  @Override
  public Optional<Note> previous(Note.Kind kind) {
    return file(kind).previous();
  }

  @Override
  public String versionsLocation(Note.Kind kind) {
    return file(kind).versions().toString();
  }

  @Override
  public void append(LogLine line) {
    FolderLock.HANDOFF.hold(folder, () -> log.add(line));
  }

  @Override
  public List<LogLine> log(int limit) {
    return List.copyOf(log.latest(limit).lines());
  }

  @Override
  public String logLocation() {
    return log.file().toString();
  }

  @Override
  public List<Damage> damage(int logLimit) {
    List<Damage> damage = new ArrayList<>();
    for (Optional<Damage> found :
        List.of(now.damage(), state.damage(), log.latest(logLimit).damage())) {
      found.ifPresent(damage::add);
    }
    return damage;
  }

  private NoteFile file(Note.Kind kind) {
    return kind == Note.Kind.NOW ? now : state;
  }

  private Path folderOf(String worktree) {
    String path = Glob.cleanPath(worktree);
    String name = Slugs.choose(path.substring(path.lastIndexOf('/') + 1), "", List.of());
    return folder.resolve("worktrees").resolve(name + "-" + TemplateMark.digest(worktree));
  }
}
