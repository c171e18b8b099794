package dev.cairn.ports;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** What an agent says when a session ends. */
public record SessionSummary(
    String summary, List<String> domains, List<String> decisions, List<String> unresolved) {

  public SessionSummary {
    requireNonNull(summary, "summary");
    domains = List.copyOf(requireNonNull(domains, "domains"));
    decisions = List.copyOf(requireNonNull(decisions, "decisions"));
    unresolved = List.copyOf(requireNonNull(unresolved, "unresolved"));
  }
}
