package dev.cairn.sources.evidence.comment;

import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How a family of languages writes comments. */
enum CommentSyntax {
  SLASHES(
      "//",
      "/*",
      "*/",
      "c h cc cpp cxx hpp m mm java kt kts scala groovy gradle cs fs go rs swift dart zig js jsx mjs cjs ts tsx mts cts vue svelte php proto scss less"),
  HASH(
      "#",
      "",
      "",
      "py pyi rb rake ex exs pl r jl nim sh bash zsh ps1 cmake tf nix yml yaml toml makefile dockerfile rakefile justfile"),
  DASHES("--", "/*", "*/", "sql lua hs elm");

  final String line;
  final String open;
  final String close;

  @SuppressWarnings("ImmutableEnumChecker") // the set is unmodifiable
  private final Set<String> endings;

  CommentSyntax(String line, String open, String close, String endings) {
    this.line = line;
    this.open = open;
    this.close = close;
    this.endings = PlainWords.set(endings);
  }

  /** By a file's extension, or its name if it has none. */
  static Optional<CommentSyntax> of(String path) {
    String name = Glob.fileName(path).toLowerCase(Locale.ROOT);
    String ending = name.substring(name.lastIndexOf('.') + 1);
    return Stream.of(values()).filter(syntax -> syntax.endings.contains(ending)).findFirst();
  }

  boolean opensBlock(String text) {
    return !open.isEmpty() && text.startsWith(open);
  }
}
