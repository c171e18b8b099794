package dev.cairn.runtime;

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
import org.jspecify.annotations.Nullable;

/** The handoff of a project that may not be registered yet: its first write registers it. */
final class RegisteringHandoff implements HandoffStore {
  private final LocalSite site;
  private final JsonProjectIndex index;
  private final String worktree;
  private final Language language;

  RegisteringHandoff(LocalSite site, JsonProjectIndex index, String worktree, Language language) {
    this.site = site;
    this.index = index;
    this.worktree = worktree;
    this.language = language;
  }

  @Override
  public Optional<Note> note(Note.Kind kind) {
    HandoffStore store = existing();
    return store == null ? Optional.empty() : store.note(kind);
  }

  @Override
  public void write(Note.Kind kind, Note note) {
    registered().write(kind, note);
  }

  @Override
  public Optional<Note> previous(Note.Kind kind) {
    HandoffStore store = existing();
    return store == null ? Optional.empty() : store.previous(kind);
  }

  @Override
  public String versionsLocation(Note.Kind kind) {
    HandoffStore store = existing();
    return store == null ? "" : store.versionsLocation(kind);
  }

  @Override
  public void append(LogLine line) {
    registered().append(line);
  }

  @Override
  public List<LogLine> log(int limit) {
    HandoffStore store = existing();
    return store == null ? List.of() : store.log(limit);
  }

  @Override
  public String logLocation() {
    HandoffStore store = existing();
    return store == null ? "" : store.logLocation();
  }

  @Override
  public List<Damage> damage(int logLimit) {
    HandoffStore store = existing();
    if (store != null) {
      return store.damage(logLimit);
    }
    // The project may have a handoff that cannot be found.
    Optional<Damage> damage = index.damage();
    return damage.isPresent() ? List.of(damage.get()) : List.of();
  }

  private @Nullable HandoffStore existing() {
    Optional<String> slug = site.slug();
    return slug.isEmpty() ? null : new MarkdownHandoffStore(index.folderOf(slug.get()), worktree);
  }

  private HandoffStore registered() {
    HandoffStore store = existing();
    if (store != null) {
      return store;
    }
    Registration project = site.register();
    Path folder = index.folderOf(project.slug());
    Templates.create(folder, project.store(), language);
    return new MarkdownHandoffStore(folder, worktree);
  }
}
