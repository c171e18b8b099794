package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.Location;
import dev.cairn.domain.check.internal.ChangedFile.Line;
import dev.cairn.domain.export.Export;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Holds a change against what the project knows. */
public final class ChangeCheck {
  private final Changes changes;
  private final RevertedChanges reverts;

  private final Supplier<List<Dependency>> declared;

  /** {@code declared} gives the packages that the project has already. */
  public ChangeCheck(Changes changes, Cache cache, Supplier<List<Dependency>> declared) {
    this.declared = declared;
    this.changes = changes;
    reverts = new RevertedChanges(changes, cache);
  }

  /**
   * Finds what the change does against the entries.
   *
   * @param entries the active entries and the standing lessons from Git
   * @throws dev.cairn.domain.CairnException with the code {@code GIT} if the change cannot be read
   */
  public CheckReport check(ChangeScope scope, List<Entry> entries) {
    Change change = changes.read(scope);
    Findings findings = new Findings();
    DependencyCheck dependencies = new DependencyCheck(PackageUse.in(change), declared);
    for (Entry entry : entries) {
      Rule.Stored stored = Rule.storedIn(entry);
      stored.problems().forEach(findings::warn);
      dependencies.run(entry, stored.rules(), findings);
      for (Rule rule : stored.rules()) {
        if (rule.kind() == Rule.Kind.TEXT) {
          checkText(entry, rule, change.files(), findings);
        } else if (rule.kind() == Rule.Kind.PATH) {
          checkPath(entry, rule, change.files(), findings);
        }
      }
    }
    // An agent waits for the answer on every edit, so an edit meets only its own file's reverts.
    UnaryOperator<String> likeness =
        scope instanceof ChangeScope.Edit ? Glob::fileName : FileKinds::extensionOf;
    new RevertCheck(reverts, change.files()).run(entries, likeness, findings);
    return findings.report(change);
  }

  public boolean isManifest(String path) {
    return changes.isManifest(path);
  }

  private static void checkText(Entry entry, Rule rule, List<ChangedFile> all, Findings findings) {
    List<ChangedFile> files = new ArrayList<>();
    for (ChangedFile file : all) {
      ChangedFile lines =
          new ChangedFile(
              file.path(), containing(rule, file.added()), containing(rule, file.removed()));
      if (!(lines.added().isEmpty() && lines.removed().isEmpty()) && governs(entry, file.path())) {
        files.add(lines);
      }
    }
    NetChange net = new NetChange(files);
    for (ChangedFile file : files) {
      for (Line line : file.added()) {
        if (net.adds(line.key())) {
          findings.add(Breaches.ofRule(entry, rule, new Location(file.path(), line.number())));
        }
      }
    }
  }

  private static List<Line> containing(Rule rule, List<Line> lines) {
    return Lists.filter(lines, line -> line.text().contains(rule.value()));
  }

  /** Prose may speak of what is forbidden, unless the entry is about that very prose. */
  private static boolean governs(Entry entry, String path) {
    return entry.files().isEmpty()
        ? !FileKinds.isProse(path) && !path.endsWith(Export.JSON_FILE)
        : entry.files().stream().anyMatch(file -> Glob.of(file).matches(path));
  }

  private static void checkPath(
      Entry entry, Rule rule, List<ChangedFile> files, Findings findings) {
    Glob glob = Glob.of(rule.value());
    for (ChangedFile file : files) {
      if (glob.matches(file.path())) {
        findings.add(Breaches.ofRule(entry, rule, new Location(file.path(), file.firstLine())));
      }
    }
  }
}
