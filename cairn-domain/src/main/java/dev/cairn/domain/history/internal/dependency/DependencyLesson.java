package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.dependency.RemovalReason.Kind;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.LessonDomains;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.message.Reasons;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Wording;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Words a removal as a lesson, and judges whether it is worth saving. */
final class DependencyLesson {
  private static final int NAMES_IN_SUBJECT = 3;
  private static final int TITLE = 100;

  /** A tool does not leave with this many plug-ins by accident. */
  private static final int TOOL_WITH_PLUGINS = 3;

  // How long a removal stays worth telling: from the product, and from its tools.
  private static final int PRODUCT_YEARS = 8;
  private static final int TOOLING_YEARS = 4;

  private final Removal removal;
  private final Kind kind;
  private final String successor;
  private final List<String> heads;
  private final Lineage lineage;

  /** Whether these were plug-ins of a tool that has gone since, which makes their going moot. */
  private final boolean hostLeft;

  private final String domain;

  private DependencyLesson(Removal removal, Lineage lineage, Map<Dependency, CommitRef> dropped) {
    this.removal = removal;
    kind = removal.why().kind();
    this.lineage = lineage;
    successor = lineage.heir();
    List<PackageName> names =
        PackageName.withoutPlugins(removal.packages().stream().map(PackageName::of).toList());
    heads = names.stream().map(PackageName::name).toList();
    hostLeft =
        names.stream()
            .map(name -> dropped.get(name.host()))
            .allMatch(drop -> drop != null && drop.time().isAfter(removal.landed().time()));
    List<String> clues = new ArrayList<>(heads);
    clues.add(successor);
    domain =
        LessonDomains.of(clues)
            .orElse(removal.atRuntime() ? "dependencies" : LessonDomains.TOOLING);
  }

  /** {@code since} are the project's packages that came after the removal. */
  static RankedLesson of(
      Removal removal,
      Lineage lineage,
      Map<Dependency, CommitRef> dropped,
      List<PackageName> since,
      Instant latest) {
    DependencyLesson lesson = new DependencyLesson(removal, lineage, dropped);
    return new RankedLesson(
        new Lesson(
            lesson.type(),
            lesson.entry(),
            lesson.isWorthSaving(latest) && !lesson.hasKinAmong(since)),
        lesson.isAboutProduct());
  }

  private SignalType type() {
    if (!successor.isEmpty()) {
      return SignalType.DEPENDENCY_REPLACED;
    }
    return rulesOut() ? SignalType.DEPENDENCY_REMOVED : SignalType.HISTORICAL_REFERENCE;
  }

  /** What goes in passing, without a word, has mostly just lost its use or become indirect. */
  private boolean rulesOut() {
    boolean weighty = !reason().isEmpty() || isToolWithPlugins();
    return switch (kind) {
      case UNEXPLAINED -> weighty;
      case SINGLED_OUT -> weighty || removal.atRuntime();
      case RENAMED -> lineage.ruledOut() || Wording.HARM.isIn(reason());
      default -> kind.rulesOut();
    };
  }

  private boolean isToolWithPlugins() {
    return removal.packages().size() - heads.size() >= TOOL_WITH_PLUGINS;
  }

  private Entry entry() {
    String subject = subject();
    String reason = reason();
    List<Ref> evidence = isFromMerge() ? List.of(Ref.commit(removal.cause())) : List.of();
    EntryBuilder entry =
        removal
            .landed()
            .teaches(type(), subject, Source.Kind.GIT_DEPENDENCY, evidence)
            .domain(domain)
            .category(removal.ecosystem())
            .summary(summary())
            .confidence(kind.isStated() ? Confidence.HIGH : Confidence.MEDIUM);
    List<Option> rejected = new ArrayList<>();
    switch (type()) {
      case DEPENDENCY_REMOVED -> rejected.add(new Option(subject, reason));
      case DEPENDENCY_REPLACED -> entry.chosen(new Option(successor, reason));
      default -> entry.chosen(new Option(subject, reason));
    }
    if (!rulesOut()) {
      return entry.keywords(removal.names()).build();
    }
    heads.stream()
        .filter(it -> !it.equals(subject))
        .forEach(it -> rejected.add(new Option(it, "")));
    return entry
        .rejected(rejected)
        .forbid(removal.names().stream().map(name -> "dependency:" + name).toList())
        .build();
  }

  private String subject() {
    String names = String.join(", ", heads.subList(0, Math.min(NAMES_IN_SUBJECT, heads.size())));
    if (heads.size() > NAMES_IN_SUBJECT) {
      names += " and " + (heads.size() - NAMES_IN_SUBJECT) + " more";
    }
    return switch (type()) {
      case DEPENDENCY_REPLACED -> names + " → " + successor;
      case DEPENDENCY_REMOVED -> names;
      default -> "Removal of " + names;
    };
  }

  /** The title stands in for a missing reason, so that the commit always has its say. */
  private String summary() {
    String verb =
        switch (kind) {
          case REPLACED, SWAPPED -> "Replaced";
          case REMOVED, SINGLED_OUT, UNEXPLAINED -> "Dropped";
          case RENAMED -> "Renamed";
          case CLEANED_UP -> "Cleaned up";
          case LEFT_WITH_MODULE -> "Left with its module";
        };
    int plugins = removal.packages().size() - heads.size();
    boolean titled = removal.why().reason().isEmpty() && !removal.title().isEmpty();
    return verb
        + (lineage.between().isEmpty()
            ? ""
            : " (first "
                + (kind == Kind.RENAMED ? "to " : "by ")
                + String.join(", then ", lineage.between())
                + ", also gone now)")
        + (" " + removal.landed().phrase())
        + (plugins == 0
            ? ""
            : " (and " + plugins + " related package" + (plugins == 1 ? ")" : "s)"))
        + (titled ? ": " + Reasons.quote(Text.excerpt(removal.title(), TITLE)) : ".");
  }

  private String reason() {
    return removal.why().reason();
  }

  private boolean isFromMerge() {
    return !removal.cause().equals(removal.landed().commit());
  }

  private boolean isAboutProduct() {
    return removal.atRuntime() && !LessonDomains.isTooling(domain);
  }

  /** What a revert took out is saved once, as the revert's lesson. */
  private boolean isWorthSaving(Instant latest) {
    int years = isAboutProduct() ? PRODUCT_YEARS : TOOLING_YEARS;
    return !reason().isEmpty()
        && rulesOut()
        && kind != Kind.UNEXPLAINED
        && !isMoot()
        && RevertTitle.of(removal.title()).isEmpty()
        && RankedLesson.isWithinYears(years, removal.landed(), latest);
  }

  /** With {@code locator-lite} in use, the reason against {@code locator} may well have lapsed. */
  private boolean hasKinAmong(List<PackageName> packages) {
    return removal.packages().stream()
        .map(PackageName::of)
        .anyMatch(
            gone ->
                packages.stream()
                    .anyMatch(
                        it ->
                            !it.name().equals(successor) && it.stems().containsAll(gone.stems())));
  }

  private boolean isPassing() {
    return Wording.POSTPONEMENT.isIn(reason()) || Wording.STOPGAP.isIn(reason());
  }

  /**
   * Whether the place itself is gone, or the reason speaks of a successor that went in its turn.
   */
  private boolean isMoot() {
    boolean praisesTheGone =
        lineage.between().stream()
            .anyMatch(
                name ->
                    PackageName.of(new Dependency(removal.ecosystem(), name))
                        .isSpelledIn(reason()));
    return hostLeft
        || (isPassing() && !Wording.HARM.isIn(reason()) && !Wording.IN_HOUSE.isIn(reason()))
        || (!lineage.between().isEmpty() && successor.isEmpty())
        || (lineage.ruledOut() && praisesTheGone);
  }
}
