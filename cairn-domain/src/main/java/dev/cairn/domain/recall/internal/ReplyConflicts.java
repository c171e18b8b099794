package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The conflicts among the few entries of one reply. A search of the whole store is for review. */
final class ReplyConflicts {

  private static final int MOST_WARNINGS = 3;
  private static final int LONGEST_SUBJECT = 60;

  private final Set<String> ids = new HashSet<>();
  private final List<Message> warnings = new ArrayList<>();

  ReplyConflicts(List<Entry> served) {
    Contradictions contradictions = new Contradictions(served);
    for (Entry entry : served) {
      for (Entry other : contradictions.against(entry)) {
        if (!ids.contains(other.id()) && warnings.size() < MOST_WARNINGS) {
          warnings.add(
              Message.of(
                  "\"{0}\" and \"{1}\" conflict; ask the user which holds.",
                  Text.excerpt(entry.subject(), LONGEST_SUBJECT),
                  Text.excerpt(other.subject(), LONGEST_SUBJECT)));
        }
        ids.add(entry.id());
      }
    }
  }

  boolean involve(String id) {
    return ids.contains(id);
  }

  /** One for each pair. */
  List<Message> warnings() {
    return warnings;
  }
}
