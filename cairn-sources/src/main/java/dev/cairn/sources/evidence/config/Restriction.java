package dev.cairn.sources.evidence.config;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A ban or a hold on its way to being a passage. */
public final class Restriction {
  private static final int LONGEST_SUBJECTS = 200;

  private final int line;
  private final String verb;
  private final Set<String> subjects = new LinkedHashSet<>();
  private final Set<String> names = new LinkedHashSet<>();
  private String qualifier = "";
  private String words = "";
  private List<String> files = List.of();

  Restriction(int line, String verb, String subject) {
    this.line = line;
    this.verb = verb;
    subjects.add(subject);
  }

  public Restriction naming(List<String> more) {
    names.addAll(
        Lists.filter(
            Lists.map(more, Text::oneLine), name -> name.chars().anyMatch(Character::isLetter)));
    return this;
  }

  /** Gives the rule the project's own words, unless it has some. */
  public Restriction saying(String said) {
    words = words.isEmpty() ? Text.oneLine(said) : words;
    return this;
  }

  /** Ends the statement with the lead and the details, if there are any. */
  public Restriction qualified(String lead, List<String> details) {
    qualifier +=
        details.isEmpty() ? "" : lead + Text.excerpt(String.join(", ", details), LONGEST_SUBJECTS);
    return this;
  }

  public Restriction holdingFor(List<String> globs) {
    files = globs;
    return this;
  }

  int line() {
    return line;
  }

  List<?> apartFromFiles() {
    return List.of(verb, qualifier, words, List.copyOf(subjects));
  }

  /** Without words, nothing shows that two rules belong together. */
  List<?> apartFromSubjects() {
    return List.of(verb, qualifier, files, words, words.isEmpty() ? List.copyOf(subjects) : "");
  }

  Restriction join(Restriction other) {
    subjects.addAll(other.subjects);
    names.addAll(other.names);
    boolean everywhere = files.isEmpty() || other.files.isEmpty();
    files =
        everywhere ? List.of() : List.copyOf(new LinkedHashSet<>(Lists.concat(files, other.files)));
    return this;
  }

  Passage passage(Passage.Source source, String path) {
    String about =
        verb + " " + Text.excerpt(String.join(", ", subjects), LONGEST_SUBJECTS) + qualifier;
    return new Passage(
        source,
        new Place(path, line + 1, "", ""),
        Text.oneLine(about),
        words,
        List.copyOf(names),
        files,
        words.isEmpty() ? 0 : 1);
  }
}
