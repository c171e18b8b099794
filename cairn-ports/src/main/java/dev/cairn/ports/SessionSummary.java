package dev.cairn.ports;

import java.util.List;

/** What an agent says when a session ends. */
public record SessionSummary(
    String summary, List<String> domains, List<String> decisions, List<String> unresolved) {

  public SessionSummary {
    domains = List.copyOf(domains);
    decisions = List.copyOf(decisions);
    unresolved = List.copyOf(unresolved);
  }
}
