package dev.cairn.domain.signal.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Repairs the entries of the original tool, which dropped a signal's reason and left a placeholder.
 * The signal is usually still in the store, and has what was said.
 */
public final class Placeholders {

  private static final String TODO = "[TODO";
  private static final String GENERATED = "Auto-generated from ";

  private final Map<String, Signal> signals = new HashMap<>();

  public Placeholders(List<Signal> signals) {
    signals.forEach(signal -> this.signals.put(signal.id(), signal));
  }

  public static boolean hasTodo(Entry entry) {
    boolean found =
        isTodo(entry.instruction()) || isTodo(entry.summary()) || isTodo(entry.reason());
    for (String condition : entry.revisit().when()) {
      found |= isTodo(condition);
    }
    return found;
  }

  /** Whether the original tool left only a signal's type where the subject belongs. */
  public static boolean hasNoSubject(Entry entry) {
    return entry.reason().isEmpty()
        && Spelled.spellings(SignalType.values()).contains(entry.subject());
  }

  /**
   * The entry without placeholders, and with what its signals said. Others come back as they are.
   */
  public Entry repair(Entry entry) {
    boolean generated = entry.instruction().startsWith(GENERATED);
    Entry repaired = generated || hasTodo(entry) ? blanked(entry, generated) : entry;
    boolean unexplained = repaired.reason().isEmpty() && entry.confirmedAt().isEmpty();
    if (unexplained && !signals.isEmpty()) {
      for (String id : entry.source().ids(Ref.Type.SESSION)) {
        Signal signal = signals.get(id);
        if (signal != null) {
          repaired = Merge.into(repaired, signal.draft(entry.id()));
        }
      }
    }
    return repaired;
  }

  private static Entry blanked(Entry entry, boolean generated) {
    boolean noSummary =
        isTodo(entry.summary()) || (generated && entry.instruction().endsWith(entry.summary()));
    List<String> conditions = Lists.filter(entry.revisit().when(), when -> !isTodo(when));
    EntryBuilder blanked =
        entry.toBuilder()
            .summary(noSummary ? entry.subject() : entry.summary())
            .instruction(generated || isTodo(entry.instruction()) ? "" : entry.instruction())
            .rejected(Lists.map(entry.rejected(), Placeholders::blanked))
            .revisit(new Revisit(conditions, entry.revisit().state()));
    entry.chosen().map(Placeholders::blanked).ifPresent(blanked::chosen);
    return blanked.build();
  }

  private static Option blanked(Option option) {
    return isTodo(option.reason()) ? new Option(option.what(), "") : option;
  }

  private static boolean isTodo(String text) {
    return text.startsWith(TODO) && text.indexOf(']') == text.length() - 1;
  }
}
