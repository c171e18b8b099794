package dev.cairn.domain.check.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A dependency's name, taken apart so that it can be compared with the names that people use. */
final class DeclaredPackage {
  private static final Set<String> ECOSYSTEMS =
      Set.of("npm", "maven", "pypi", "go", "cargo", "rubygems", "composer", "nuget", "pub");

  private final Dependency dependency;
  private final List<String> names;
  private final List<String> ownerWords;
  private final List<String> shortWords;
  private final List<String> allWords;

  private final @Nullable Namespace namespace;

  DeclaredPackage(Dependency dependency) {
    this(dependency, null);
  }

  private DeclaredPackage(Dependency dependency, @Nullable Namespace namespace) {
    this.namespace = namespace;
    this.dependency = dependency;
    String name = dependency.name();
    int cut = Math.max(name.lastIndexOf('/'), name.lastIndexOf(':'));
    names = PackageNames.of(dependency);
    shortWords = PlainWords.of(PackageNames.lastPart(dependency));
    ownerWords = PlainWords.of(name.substring(0, Math.max(0, cut)));
    allWords = namespace == null ? PlainWords.of(name) : namespace.words();
  }

  /** What an import names, which in some languages is only a namespace. */
  static DeclaredPackage imported(Dependency named) {
    return new DeclaredPackage(
        named, Namespace.isImportedBy(named.ecosystem()) ? Namespace.of(named.name()) : null);
  }

  Dependency dependency() {
    return dependency;
  }

  /** Whether this is that package, or is imported from it. */
  boolean isOf(Dependency other) {
    return other.ecosystem().equals(dependency.ecosystem()) && isNamed(other.name());
  }

  /** Whether {@code text} could be a package's name in some ecosystem. */
  static boolean isWellFormed(String text) {
    boolean hasLetterOrDigit = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean alphanumeric = c < 0x80 && Character.isLetterOrDigit(c);
      hasLetterOrDigit |= alphanumeric;
      if (!alphanumeric && "._-/:~".indexOf(c) < 0 && !(c == '@' && i == 0)) {
        return false;
      }
    }
    return hasLetterOrDigit && text.indexOf(':') == text.lastIndexOf(':');
  }

  static boolean isEcosystem(String category) {
    return ECOSYSTEMS.contains(category);
  }

  /** Whether the entry is about this package's ecosystem, or about none in particular. */
  boolean concerns(Entry entry) {
    return !isEcosystem(entry.category()) || entry.category().equals(dependency.ecosystem());
  }

  boolean isNamed(String name) {
    return namespace == null ? names.contains(PackageNames.fold(name)) : namespace.isOf(name);
  }

  /** Whether this is the product, or its client for some language: {@code kafka-clients}. */
  boolean binds(String product) {
    for (int start = 0; start < shortWords.size(); start++) {
      int end = endOf(product, shortWords, start);
      if (end > 0 && areBindings(0, start) && areBindings(end, shortWords.size())) {
        boolean scoped = dependency.name().startsWith("@");
        return !scoped || isOwnedBy(product) || WordLists.BINDINGS.containsAll(ownerWords);
      }
    }
    return isOwnedBy(product) && areBindings(0, shortWords.size());
  }

  /** Whether the product is a word, or a run of words, anywhere in the name. */
  boolean mentions(String product) {
    for (int start = 0; start < allWords.size(); start++) {
      if (endOf(product, allWords, start) > 0) {
        return start == 0 || !allWords.get(start - 1).equals("no"); // eslint-plugin-no-jquery
      }
    }
    return false;
  }

  private boolean isOwnedBy(String product) {
    return !ownerWords.isEmpty() && endOf(product, ownerWords, ownerWords.size() - 1) > 0;
  }

  private boolean areBindings(int from, int to) {
    return WordLists.BINDINGS.containsAll(shortWords.subList(from, to));
  }

  /** The index after the words from {@code start} that spell the product, or 0. */
  private static int endOf(String product, List<String> words, int start) {
    int at = 0;
    for (int i = start; i < words.size(); i++) {
      String word = words.get(i);
      String rest = product.substring(at);
      if (word.equals(rest) || isGlued(word, rest)) {
        return i + 1;
      }
      if (rest.startsWith(word)) {
        at += word.length();
      } else if (!word.endsWith("js") || !rest.startsWith(word.substring(0, word.length() - 2))) {
        return 0;
      } else {
        at += word.length() - 2; // "Redux Toolkit" is @reduxjs/toolkit.
      }
    }
    return 0;
  }

  private static boolean isGlued(String word, String product) {
    if (product.length() < 4 || word.length() <= product.length()) {
      return false;
    }
    return (word.startsWith(product)
            && WordLists.GLUED_SUFFIXES.contains(word.substring(product.length())))
        || (word.endsWith(product)
            && WordLists.GLUED_PREFIXES.contains(
                word.substring(0, word.length() - product.length())));
  }
}
