package dev.cairn.domain.memory;

import java.util.List;

/** The ids of other entries that this one relates to, conflicts with or replaces. */
public record Relations(List<String> related, List<String> conflicts, List<String> supersedes) {

  public static final Relations NONE = new Relations(List.of(), List.of(), List.of());

  public Relations {
    related = List.copyOf(related);
    conflicts = List.copyOf(conflicts);
    supersedes = List.copyOf(supersedes);
  }
}
