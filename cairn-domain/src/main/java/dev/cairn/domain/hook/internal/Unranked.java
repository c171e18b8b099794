package dev.cairn.domain.hook.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An entry that no ranking chose, in the form in which ranked ones are served. */
final class Unranked {
  private Unranked() {}

  /** Each of its texts has at most {@code length} characters, and none repeats another. */
  static ServedEntry of(Entry entry, Aging aging, int length) {
    List<Option> lost = new ArrayList<>();
    for (Option option : entry.rejected()) {
      if (!option.what().equals(entry.subject())) {
        String why = option.reason().equals(entry.reason()) ? "" : option.reason();
        lost.add(new Option(Text.excerpt(option.what(), length), Text.excerpt(why, length)));
      }
    }
    boolean saysMore =
        !entry.summary().equals(entry.subject()) && !entry.summary().equals(entry.instruction());
    return new ServedEntry(
        Section.of(entry),
        entry.id(),
        entry.type(),
        entry.effect(),
        entry.domain(),
        entry.origin(),
        Text.excerpt(entry.subject(), length),
        saysMore ? Text.excerpt(entry.summary(), length) : "",
        Text.excerpt(entry.instruction(), length),
        Text.excerpt(entry.reason(), length),
        Lists.first(lost, Math.max(1, length / 100)),
        0,
        false,
        Optional.ofNullable(aging.stale().get(entry.id())),
        Optional.ofNullable(aging.revisit().get(entry.id())));
  }
}
