package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.internal.dependency.RemovalReason.Kind;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.Succession;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.wording.internal.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads from one commit why each dependency that it took out went. The best evidence wins. */
final class RemovalReasonReader {
  /** More families than this cannot all have given way to one newcomer unless that is said. */
  private static final int FEW_FAMILIES = 2;

  private final CommitMessage message;
  private final List<PackageName> gone;
  private final List<PackageName> arrived;
  private final List<PackageName> kept;
  private final Set<String> keptStems = new HashSet<>();
  private final List<Succession> claims;
  private final boolean focused;
  private final Collection<Dependency> orphans;
  private final RemovalDiff diff;
  private final Map<String, String> reasonsBySuccessor = new HashMap<>();

  /** {@code orphans} are those of {@code gone} whose module went too. */
  RemovalReasonReader(
      CommitMessage message,
      Collection<Dependency> gone,
      Collection<Dependency> arrived,
      Collection<Dependency> kept,
      Collection<Dependency> orphans,
      RemovalDiff diff) {
    this.orphans = orphans;
    this.diff = diff;
    this.message = message;
    this.gone = names(gone);
    this.arrived = names(arrived);
    this.kept = names(kept);
    this.kept.forEach(name -> keptStems.addAll(name.stems()));
    claims = message.sentences().stream().flatMap(said -> Succession.in(said).stream()).toList();
    focused = diff.isFocused() && !message.isMiscellany();
  }

  /** The packages that went for each reason, in the order of their names. */
  Map<RemovalReason, List<Dependency>> read() {
    Map<PackageName, RemovalReason> known = new HashMap<>();
    for (PackageName name : gone) {
      stated(name)
          .or(() -> renamed(name))
          .or(() -> leftWithModule(name))
          .ifPresent(why -> known.put(name, why));
    }
    for (PackageName plugin : gone) {
      gone.stream()
          .filter(plugin::isPluginOf)
          .map(known::get)
          .filter(it -> it != null && it.kind() == Kind.REPLACED)
          .findFirst()
          .ifPresent(its -> known.putIfAbsent(plugin, its));
    }
    List<PackageName> rest = gone.stream().filter(name -> !known.containsKey(name)).toList();
    List<PackageName> unclaimed =
        arrived.stream()
            .filter(name -> known.values().stream().noneMatch(it -> succeeds(name, it)))
            .toList();
    if (known.values().stream().allMatch(it -> it.kind() == Kind.RENAMED)) {
      List<PackageName> extinct = rest.stream().filter(name -> !livesOn(name)).toList();
      adopted(extinct, unclaimed).ifPresent(why -> extinct.forEach(name -> known.put(name, why)));
    }
    Optional<RemovalReason> swap = swapped(rest, unclaimed);
    Map<RemovalReason, List<Dependency>> groups = new LinkedHashMap<>();
    for (PackageName name : gone) {
      RemovalReason why =
          Optional.ofNullable(known.get(name)).or(() -> swap).orElseGet(() -> removed(name));
      groups.computeIfAbsent(why, key -> new ArrayList<>()).add(name.dependency());
    }
    return groups;
  }

  /** "Replace X with Y", where Y need not be a package. */
  private Optional<RemovalReason> stated(PackageName name) {
    for (Succession claim : claims) {
      if (!speaksOf(claim.former(), name)) {
        continue;
      }
      Optional<PackageName> heir = declaredIn(claim.newcomer(), arrived);
      if (heir.isPresent()) {
        boolean same = name.isNamesakeOf(heir.get()) || Wording.RENAMING.isIn(message.title());
        return Optional.of(succeeded(same ? Kind.RENAMED : Kind.REPLACED, heir.get().name()));
      }
      boolean inTitle = Succession.in(message.title()).contains(claim);
      if (claim.namesNewcomer(inTitle) && !name.isSpelledIn(claim.newcomer())) {
        return Optional.of(succeeded(Kind.REPLACED, claim.newcomer()));
      }
    }
    return Optional.empty();
  }

  private Optional<RemovalReason> renamed(PackageName name) {
    return Stream.of(
            arrived.stream().filter(name::isNamesakeOf),
            arrived.stream().filter(other -> name.resembles(other, keptStems)),
            arrived.stream().filter(other -> other.isEditionOf(name)),
            kept.stream().filter(name::isNamesakeOf))
        .flatMap(Function.identity())
        .findFirst()
        .map(heir -> succeeded(Kind.RENAMED, heir.name()));
  }

  /**
   * A module that goes takes its packages along, and says nothing of those that it does not name.
   */
  private Optional<RemovalReason> leftWithModule(PackageName name) {
    boolean relocated =
        !message.isMiscellany() && message.sentences().stream().anyMatch(Wording.RELOCATION::isIn);
    boolean named = sentencesAbout(name).stream().anyMatch(Wording.REMOVAL::isIn);
    boolean blamed = message.sentences().stream().anyMatch(Wording.HARM::isIn);
    return (orphans.contains(name.dependency()) ? relocated || !named : relocated && !blamed)
        ? Optional.of(new RemovalReason(Kind.LEFT_WITH_MODULE, "", ""))
        : Optional.empty();
  }

  /** "Switch to Y". A package that was there before counts only when the title says so. */
  private Optional<RemovalReason> adopted(List<PackageName> rest, List<PackageName> unclaimed) {
    List<Succession> inTitle = Succession.in(message.title());
    for (Succession claim : claims) {
      Optional<PackageName> heir = declaredIn(claim.newcomer(), unclaimed);
      boolean isNew = heir.filter(unclaimed::contains).isPresent();
      boolean few = families(rest) <= (isNew ? FEW_FAMILIES + 1 : FEW_FAMILIES);
      if (heir.isPresent()
          && claim.former().isEmpty()
          && few
          && (isNew || inTitle.contains(claim))) {
        return Optional.of(succeeded(Kind.REPLACED, heir.get().name()));
      }
    }
    return Optional.empty();
  }

  private Optional<RemovalReason> swapped(List<PackageName> rest, List<PackageName> unclaimed) {
    if (families(rest) != 1 || families(unclaimed) != 1 || isDisused(rest.get(0))) {
      return Optional.empty();
    }
    PackageName heir = unclaimed.get(0);
    List<String> about = sentencesAbout(rest.get(0));
    if (heir.hasSameMakerAs(rest.get(0)) && about.stream().noneMatch(Wording.HARM::isIn)) {
      return Optional.of(succeeded(Kind.RENAMED, heir.name()));
    }
    List<String> aboutHeir = sentencesAbout(heir);
    boolean linked =
        message.isMiscellany()
            ? !Collections.disjoint(about, aboutHeir)
            : !about.isEmpty() && !aboutHeir.isEmpty();
    if (linked) {
      return Optional.of(succeeded(Kind.REPLACED, heir.name()));
    }
    return focused && !Wording.UPKEEP.isIn(message.title())
        ? Optional.of(succeeded(Kind.SWAPPED, heir.name()))
        : Optional.empty();
  }

  private RemovalReason removed(PackageName name) {
    List<String> about = sentencesAbout(name);
    String reason = reason(about, List.of(name));
    if (isDisused(name) || diff.fetches(name)) {
      return new RemovalReason(Kind.CLEANED_UP, "", reason);
    }
    boolean titleRemoves = Wording.REMOVAL.isIn(message.title());
    if (about.stream().anyMatch(Wording.REMOVAL::isIn) || (!about.isEmpty() && titleRemoves)) {
      return new RemovalReason(Kind.REMOVED, "", reason);
    }
    if (livesOn(name) || Wording.UPKEEP.isIn(message.title())) {
      return new RemovalReason(Kind.CLEANED_UP, "", "");
    }
    if (families(gone) == 1 && (titleRemoves || (focused && arrived.isEmpty()))) {
      return new RemovalReason(
          titleRemoves ? Kind.REMOVED : Kind.SINGLED_OUT,
          "",
          reason(titleRemoves ? List.of(message.title()) : about, List.of(name)));
    }
    return new RemovalReason(Kind.UNEXPLAINED, "", reason);
  }

  /**
   * "No longer needed" is no mere clean-up when the platform took over, or the package did harm.
   */
  private boolean isDisused(PackageName name) {
    List<String> said = new ArrayList<>(sentencesAbout(name));
    if (said.contains(message.title())) {
      message.prose().stream().limit(2).forEach(said::add);
    }
    said.add(message.title());
    return said.stream().anyMatch(Wording.DISUSE::isIn)
        && said.stream().noneMatch(it -> Wording.HARM.isIn(it) || Wording.IN_HOUSE.isIn(it));
  }

  private RemovalReason succeeded(Kind kind, String successor) {
    return new RemovalReason(
        kind, successor, reasonsBySuccessor.computeIfAbsent(successor, this::reasonFor));
  }

  private String reasonFor(String successor) {
    List<String> about =
        message.sentences().stream()
            .filter(
                sentence ->
                    gone.stream().anyMatch(name -> speaksOf(sentence, name))
                        || declaredIn(sentence, arrived)
                            .filter(it -> it.name().equals(successor))
                            .isPresent())
            .toList();
    return reason(about, gone);
  }

  private String reason(List<String> about, List<PackageName> names) {
    boolean titled =
        Stream.concat(names.stream(), arrived.stream())
            .anyMatch(it -> speaksOf(message.title(), it));
    return new RemovalQuote(message, diff, Lists.map(gone, PackageName::name))
        .of(names, about, titled);
  }

  /** Whether others of its family stay, so that the project has not turned away from it. */
  private boolean livesOn(PackageName name) {
    return kept.stream().anyMatch(it -> it.family().equals(name.family()));
  }

  private List<String> sentencesAbout(PackageName name) {
    return message.sentences().stream().filter(sentence -> speaksOf(sentence, name)).toList();
  }

  /** To name a package is to name the plug-ins that left with it. */
  private boolean speaksOf(String text, PackageName name) {
    return name.isNamedIn(text, keptStems);
  }

  /** The newcomer that the text names, or else a package that was there before. */
  private Optional<PackageName> declaredIn(String text, List<PackageName> newcomers) {
    return Stream.of(
            newcomers.stream().filter(name -> name.isSpelledIn(text)),
            newcomers.stream().filter(name -> name.isNamedIn(text, keptStems)),
            newcomers.stream()
                .filter(
                    name ->
                        PlainWords.of(text).size() > 1
                            && name.words().containsAll(PlainWords.of(text))),
            kept.stream().filter(name -> name.isSpelledIn(text)),
            kept.stream().filter(name -> name.stems().equals(PlainWords.of(text))))
        .flatMap(Function.identity())
        .findFirst();
  }

  private static boolean succeeds(PackageName name, RemovalReason why) {
    return name.name().equals(why.successor());
  }

  private static long families(List<PackageName> names) {
    return PackageName.withoutPlugins(names).stream().map(PackageName::family).distinct().count();
  }

  /** Shortest first, so that a package comes before its plug-ins. */
  private static List<PackageName> names(Collection<Dependency> dependencies) {
    return dependencies.stream()
        .sorted(
            Comparator.comparingInt((Dependency it) -> it.name().length())
                .thenComparing(Dependency::name))
        .map(PackageName::of)
        .toList();
  }
}
