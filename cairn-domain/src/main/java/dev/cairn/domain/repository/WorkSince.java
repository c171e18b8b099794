package dev.cairn.domain.repository;

import dev.cairn.domain.secret.internal.Secrets;
import java.util.List;

/**
 * What happened in the repository after a handoff was written.
 *
 * @param commitCount how many commits were made; {@code commits} holds only the newest
 * @param changedFiles committed or not, relative to the project's folder
 */
public record WorkSince(int commitCount, List<Commit> commits, List<String> changedFiles) {

  public static final WorkSince NOTHING = new WorkSince(0, List.of(), List.of());

  /** A commit's full id and the first line of its message, without secrets. */
  public record Commit(String id, String subject) {
    public Commit {
      subject = Secrets.without(subject);
    }
  }

  public WorkSince {
    commits = List.copyOf(commits);
    changedFiles = List.copyOf(changedFiles);
  }
}
