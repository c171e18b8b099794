package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A dependency as people speak of it: {@code com.squareup.dagger:dagger-compiler} is
 * "dagger-compiler", of the family "dagger".
 *
 * @param words those of the name without its group, scope or host
 * @param stems the words that could tell it from other packages; never empty
 */
record PackageName(Dependency dependency, List<String> words, List<String> stems) {
  private static final int TELLING_STEM = 4;
  private static final int TELLING_RUN = 8;

  private static final Set<String> COMMON =
      PlainWords.set(
          "all and api base bom cli client com common commons config contrib core dev for github go"
              + " golang gopkg http impl in io java js json lib net node org php plugin py python rb"
              + " rs ruby runtime sdk server support sys test tests text the tool tools type types"
              + " update util utils v x");

  static PackageName of(Dependency dependency) {
    String name = dependency.name().replaceFirst("\\.v\\d+$", "");
    List<String> words = PlainWords.of(PackageNames.lastPart(dependency));
    List<String> stems = stems(name.startsWith("@") ? PlainWords.of(name) : words);
    if (stems.isEmpty()) {
      List<String> owner = stems(PlainWords.of(name));
      stems = List.of(owner.isEmpty() ? name : owner.get(owner.size() - 1));
    }
    return new PackageName(dependency, words, stems);
  }

  private static List<String> stems(List<String> words) {
    return words.stream()
        .map(PackageName::unnumbered)
        .filter(word -> word.length() > 1 && !COMMON.contains(word))
        .toList();
  }

  private static String unnumbered(String word) {
    int end = word.length();
    while (end > 0 && Character.isDigit(word.charAt(end - 1))) {
      end--;
    }
    return end < 3 && end > 0 && !word.startsWith("v") ? word : word.substring(0, end);
  }

  String name() {
    return dependency.name();
  }

  /** Shared by a package and its plug-ins. */
  String family() {
    return stems.get(0);
  }

  /** As {@code load-grunt-tasks} is of {@code grunt}. */
  boolean isPluginOf(PackageName host) {
    return words.size() > host.words.size() && stems.containsAll(host.stems);
  }

  /** The package that it would be a plug-in of. */
  Dependency host() {
    return new Dependency(dependency.ecosystem(), family());
  }

  static List<PackageName> withoutPlugins(List<PackageName> names) {
    return names.stream().filter(name -> names.stream().noneMatch(name::isPluginOf)).toList();
  }

  /** As {@code okhttp-jvm} is of {@code okhttp}, or a bill of materials is of its libraries. */
  boolean isEditionOf(PackageName other) {
    return (hasSameMakerAs(other) && isPluginOf(other))
        || (words.contains("bom") && other.stems.containsAll(stems));
  }

  /** As {@code spring-boot-starter-quartz} is of {@code quartz}, which it brings along. */
  boolean isStarterOf(PackageName other) {
    return words.contains("starter")
        && !other.words.contains("starter")
        && stems.containsAll(other.stems);
  }

  /** Whether both are of one Maven group or npm scope; nobody in particular makes "@types". */
  boolean hasSameMakerAs(PackageName other) {
    int end = name().indexOf(name().startsWith("@") ? '/' : ':');
    return end > 0
        && !name().startsWith("@types/")
        && other.name().startsWith(name().substring(0, end + 1));
  }

  /** Whether the text spells out the name. */
  boolean isSpelledIn(String text) {
    List<String> said = PlainWords.of(text);
    String run = String.join("", words);
    return Collections.indexOfSubList(
                said, COMMON.containsAll(words) ? PlainWords.of(name()) : words)
            >= 0
        || (run.length() >= TELLING_RUN && words.size() > 1 && said.contains(run))
        || (run.length() > TELLING_RUN && String.join("", said).contains(run));
  }

  /** Whether the text has the name's words, with or without a version number on them. */
  boolean isListedIn(String text) {
    List<String> said = PlainWords.of(text).stream().map(PackageName::unnumbered).toList();
    return isSpelledIn(text) || Collections.indexOfSubList(said, words) >= 0;
  }

  /** Whether the text spells it out, or uses a stem of it that is not among {@code ambiguous}. */
  boolean isNamedIn(String text, Set<String> ambiguous) {
    List<String> said = PlainWords.of(text).stream().map(PackageName::unnumbered).toList();
    return isSpelledIn(text)
        || Stream.of(family(), stems.get(stems.size() - 1))
            .filter(stem -> stem.length() >= TELLING_STEM && !ambiguous.contains(stem))
            .anyMatch(said::contains);
  }

  /** Whether the two differ only in their owner, their punctuation or a version number. */
  boolean isNamesakeOf(PackageName other) {
    return String.join("", stems).equals(String.join("", other.stems))
        && (unnumbered(String.join("", words)).equals(unnumbered(String.join("", other.words)))
            || PlainWords.of(name()).equals(PlainWords.of(other.name())));
  }

  /** Whether the two look like editions of one library, by a stem not among {@code ambiguous}. */
  boolean resembles(PackageName other, Set<String> ambiguous) {
    return isNamesakeOf(other)
        || stems.stream()
            .filter(stem -> !ambiguous.contains(stem))
            .anyMatch(stem -> other.stems.stream().anyMatch(theirs -> areAkin(stem, theirs)));
  }

  private static boolean areAkin(String one, String other) {
    int prefix = 6;
    return one.equals(other) || one.regionMatches(0, other, 0, prefix);
  }
}
