package dev.cairn.runtime.project;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import dev.cairn.store.markdown.handoff.MarkdownHandoffStore;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import dev.cairn.store.markdown.setup.Templates;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The handoff of a project that may not be registered yet: its first write registers it. */
public record RegisteringHandoff(
    IndexedLocation site, JsonProjectIndex index, String worktree, Language language)
    implements HandoffStore {

  @Override
  public Optional<Note> note(Note.Kind kind) {
    return existing().flatMap(store -> store.note(kind));
  }

  @Override
  public void write(Note.Kind kind, Note note) {
    registered().write(kind, note);
  }

  @Override
  public Optional<Note> previous(Note.Kind kind) {
    return existing().flatMap(store -> store.previous(kind));
  }

  @Override
  public String versionsLocation(Note.Kind kind) {
    return existing().map(store -> store.versionsLocation(kind)).orElse("");
  }

  @Override
  public void append(LogLine line) {
    registered().append(line);
  }

  @Override
  public List<LogLine> log(int limit) {
    return existing().map(store -> store.log(limit)).orElse(List.of());
  }

  @Override
  public String logLocation() {
    return existing().map(HandoffStore::logLocation).orElse("");
  }

  /** While the index is damaged, the project may have a handoff that cannot be found. */
  @Override
  public List<Damage> damage(int logLimit) {
    return existing()
        .map(store -> store.damage(logLimit))
        .orElseGet(() -> index.damage().map(List::of).orElse(List.of()));
  }

  private Optional<HandoffStore> existing() {
    return site.slug().map(slug -> new MarkdownHandoffStore(index.folderOf(slug), worktree));
  }

  private HandoffStore registered() {
    return existing().orElseGet(this::register);
  }

  private HandoffStore register() {
    return new MarkdownHandoffStore(registerFolder(), worktree);
  }

  /** Registers the project, and gives its folder in Cairn's home. */
  Path registerFolder() {
    Registration project = site.register();
    Path folder = index.folderOf(project.slug());
    Templates.create(folder, project.store(), language);
    return folder;
  }
}
