package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.memory.Entry;
import java.util.List;
import java.util.Set;

/**
 * The entries to rank.
 *
 * @param revision equal for two values, in any process, only if their entries are equal
 * @param reticentFrom the entries from this index on count only when they match strongly
 * @param stale the ids of the entries that rank lower than their words deserve
 */
public record Corpus(String revision, List<Entry> entries, int reticentFrom, Set<String> stale) {}
