package dev.cairn.testkit;

import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;

/** What a context reply serves. Entries are named by their subjects. */
public final class ContextAssert extends AbstractAssert<ContextAssert, ContextReply> {
  ContextAssert(ContextReply actual) {
    super(actual, ContextAssert.class);
  }

  public ContextAssert serves(String subject) {
    return expect(served(subject).findAny().isPresent(), "serve " + subject);
  }

  public ContextAssert servesIn(Section section, String subject) {
    return expect(
        served(subject).anyMatch(entry -> entry.section() == section),
        "serve " + subject + " in " + section.spelling());
  }

  /** Neither in full nor by name. */
  public ContextAssert doesNotServe(String subject) {
    return expect(
        served(subject).findAny().isEmpty() && !actual.otherNoGo().contains(subject),
        "leave out " + subject);
  }

  public ContextAssert ranksFirst(String subject) {
    return expect(
        served(subject).anyMatch(entry -> entry.rank() == 1), "rank " + subject + " first");
  }

  /** The entry's reason contains these words. */
  public ContextAssert explains(String subject, String reason) {
    return expect(
        served(subject).anyMatch(entry -> entry.reason().contains(reason)),
        "explain " + subject + " with \"" + reason + "\"");
  }

  public ContextAssert hasNoStrongMatch() {
    return expect(actual.entries().stream().noneMatch(ServedEntry::strong), "have no strong match");
  }

  private Stream<ServedEntry> served(String subject) {
    return actual.entries().stream().filter(entry -> entry.subject().equals(subject));
  }

  private ContextAssert expect(boolean holds, String expectation) {
    if (!holds) {
      throw failure(
          "Expected the reply to %s, but it was:%n%s",
          expectation, Json.write(actual.json(), Language.ENGLISH));
    }
    return this;
  }
}
