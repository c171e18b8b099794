package dev.cairn.domain.recall.ranking;

import dev.cairn.domain.memory.Entry;
import java.util.ArrayList;
import java.util.List;

/** Something that an entry can be called by. */
record Name(String text, Role role) {
  private static final String DEPENDENCY_RULE = "dependency:";

  /** What the name is to its entry. */
  enum Role {
    REJECTED,
    SUBJECT,
    KEYWORD,
    FILE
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
    for (String keyword : entry.keywords()) {
      names.add(new Name(keyword, Role.KEYWORD));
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
