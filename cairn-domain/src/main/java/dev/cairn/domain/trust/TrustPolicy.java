package dev.cairn.domain.trust;

import java.util.List;

/** A project's routing rules, as they are written in its config. */
public record TrustPolicy(List<String> autoWrite, List<String> staged, List<String> neverAuto) {

  /** The original tool's rules, and those that keep what was explained once. */
  public static final TrustPolicy DEFAULT =
      new TrustPolicy(
          List.of(
              "source.kind == 'git-revert' AND scope == 'local'",
              "source.kind == 'git-dependency' AND type == 'rejection' AND scope == 'local'",
              "source.kind == 'git-dependency' AND type == 'transition' AND scope == 'local'",
              "source.kind == 'conversation' AND type != 'transition' AND scope == 'local'"
                  + " AND explained == true"),
          List.of("scope == 'global'", "type == 'transition' AND affects_output == true"),
          List.of(
              "New global no-go",
              "Stage change",
              "Output-level stack change",
              "scope == 'global' behavior_effect"));

  public TrustPolicy {
    autoWrite = List.copyOf(autoWrite);
    staged = List.copyOf(staged);
    neverAuto = List.copyOf(neverAuto);
  }
}
