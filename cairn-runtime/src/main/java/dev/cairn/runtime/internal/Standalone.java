package dev.cairn.runtime.internal;

import dev.cairn.git.JGitEnvironment;
import dev.cairn.ports.Projects;
import dev.cairn.runtime.Cairn;

/** For a process that runs nothing but Cairn. An embedder uses {@link Cairn} instead. */
public final class Standalone {
  private Standalone() {}

  /**
   * Like {@link Cairn#projects}, after keeping the whole process's JGit out of the user's config.
   */
  public static Projects projects() {
    JGitEnvironment.isolate();
    return Cairn.projects();
  }
}
