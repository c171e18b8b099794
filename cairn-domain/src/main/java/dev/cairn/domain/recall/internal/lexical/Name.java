package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** Something that an entry can be called by. */
record Name(String text, Role role) {
  private static final String DEPENDENCY_RULE = "dependency:";
  private static final int LONGEST_ITEM = 24;
  private static final List<String> SEPARATORS =
      List.of("，", "、", " / ", " or ", " and ", "或", " 和 ");

  /** What the name is to its entry. */
  enum Role {
    REJECTED,
    SUBJECT,
    KEYWORD,
    FILE
  }

  boolean canBeNamedWhole() {
    return role == Role.REJECTED || role == Role.SUBJECT;
  }

  /** The parts of a rejected name that stand alone: a list's items, or a package's artifact. */
  List<String> items() {
    if (role != Role.REJECTED) {
      return List.of();
    }
    String artifact = Coordinates.artifact(text);
    if (!artifact.isEmpty()) {
      return List.of(artifact, text.substring(text.indexOf('/') + 1));
    }
    String listed = text;
    for (String separator : SEPARATORS) {
      listed = listed.replace(separator, ",");
    }
    List<String> items = List.of(listed.split(",", -1));
    boolean allShort = !Lists.any(items, item -> item.length() > LONGEST_ITEM);
    return items.size() > 1 && allShort ? items : List.of();
  }

  static List<Name> of(Passage passage) {
    return Lists.map(passage.names(), name -> new Name(name, Role.REJECTED));
  }

  static List<Name> of(Entry entry) {
    List<Name> names = new ArrayList<>();
    for (String rejected : entry.rejectedNames()) {
      names.add(new Name(rejected, Role.REJECTED));
    }
    if (!entry.rejectsSubject()) {
      names.add(new Name(entry.subject(), Role.SUBJECT));
    }
    for (String rule : entry.forbid()) {
      if (rule.startsWith(DEPENDENCY_RULE)) {
        names.add(new Name(rule.substring(DEPENDENCY_RULE.length()), Role.REJECTED));
      }
    }
    // A lesson that rules no package out keeps the names of its packages as keywords.
    boolean packages = entry.source().kind() == Source.Kind.GIT_DEPENDENCY;
    for (String keyword : entry.keywords()) {
      names.add(new Name(keyword, packages ? Role.SUBJECT : Role.KEYWORD));
    }
    for (String file : entry.files()) {
      String base = FileMatcher.baseName(file);
      if (!base.isEmpty()) {
        names.add(new Name(base, Role.FILE));
      }
    }
    return names;
  }
}
