package dev.cairn.domain.usage.internal;

import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** The entries that one reply brings up, by id. Each counts once, in the gravest way. */
public final class Said {
  private final Set<String> told = new LinkedHashSet<>();
  private final Set<String> warned = new LinkedHashSet<>();
  private final Set<String> denied = new LinkedHashSet<>();
  private final Set<String> overridden = new LinkedHashSet<>();
  private String occasion = "";

  /**
   * What a check found.
   *
   * @param goesAhead whether the change is staged or committed, and not just being tried
   */
  public static Said by(CheckReport report, boolean goesAhead) {
    Said said = new Said();
    for (Finding finding : report.findings()) {
      String id = finding.entry().id();
      (finding.blocks() ? said.denied : said.warned).add(id);
    }
    if (goesAhead && said.denied.isEmpty()) {
      said.overridden.addAll(said.warned);
    }
    return said.on(String.join("\n", Lists.map(report.findings(), it -> it.location().file())));
  }

  public Said tell(Collection<String> ids) {
    told.addAll(ids);
    return this;
  }

  /** What was to be told is not sent after all. */
  public void unsay() {
    told.clear();
  }

  public void warn(Collection<String> ids) {
    warned.addAll(ids);
  }

  public void deny(Collection<String> ids) {
    denied.addAll(ids);
  }

  /** The agent goes against an entry on which the user has had their say. */
  public void override(String id) {
    overridden.add(id);
  }

  /** What tells one override from a repeat of it. Only a digest is kept. */
  public Said on(String sessionOrFiles) {
    occasion = sessionOrFiles;
    return this;
  }

  boolean isEmpty() {
    return told.isEmpty() && warned.isEmpty() && denied.isEmpty();
  }

  Tree json() {
    return new Tree()
        .putIfAny("told", Lists.filter(told, id -> !warned.contains(id) && !denied.contains(id)))
        .putIfAny("warned", Lists.filter(warned, id -> !denied.contains(id)))
        .putIfAny("denied", denied)
        .putIfAny("overridden", overridden)
        .putIfAny("occasion", overridden.isEmpty() ? null : occasion.hashCode());
  }
}
