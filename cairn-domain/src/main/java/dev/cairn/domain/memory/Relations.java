package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** The ids of other entries that this one relates to, conflicts with or replaces. */
public record Relations(List<String> related, List<String> conflicts, List<String> supersedes) {

  public static final Relations NONE = new Relations(List.of(), List.of(), List.of());

  public Relations {
    related = List.copyOf(requireNonNull(related, "related"));
    conflicts = List.copyOf(requireNonNull(conflicts, "conflicts"));
    supersedes = List.copyOf(requireNonNull(supersedes, "supersedes"));
  }
}
