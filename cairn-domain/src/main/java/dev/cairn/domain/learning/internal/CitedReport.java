package dev.cairn.domain.learning.internal;

import dev.cairn.domain.signal.Report;
import java.util.Map;

/**
 * A report, and where it was learned.
 *
 * @param extras those of the entry that it becomes
 */
public record CitedReport(Report report, Map<String, ?> extras) {}
