package dev.cairn.git.layer;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.git.change.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Cairn's clone of a shared layer's repository. It has no checkout until a change is left in it.
 */
public record LayerClone(Path folder, String source, Map<String, String> environment) {
  private static final String LATEST = "refs/cairn/latest";

  /**
   * Brings the clone up to date, unless it has the commit.
   *
   * @param commit empty for the tip of the source's default branch
   * @return the commit's id
   */
  public String fetch(String commit) {
    if (!exists()) {
      require(
          folder.resolve("..").normalize(),
          "clone",
          "--quiet",
          "--no-checkout",
          "--no-local",
          "--origin=origin",
          "--",
          source,
          folder.toString());
    }
    if (commit.isEmpty()) {
      require(folder, "fetch", "--quiet", "origin", "+HEAD:" + LATEST);
      return require(folder, "rev-parse", "--verify", LATEST + "^{commit}");
    }
    if (!has(commit)) {
      require(folder, "fetch", "--quiet", "origin");
    }
    if (!has(commit)) {
      throw new CairnException(
          CairnException.Code.GIT,
          Message.of(
              "{0} has no commit {1}. `cairn layer update` moves to its latest.", source, commit));
    }
    return commit;
  }

  private boolean exists() {
    return Files.isDirectory(folder.resolve(".git"));
  }

  /** Checks out the latest commit that was fetched. What was left there before stays. */
  public void checkOut() {
    if (!Files.exists(folder.resolve(".git/index"))) {
      require(folder, "reset", "--quiet", "--hard");
    }
    run(folder, "merge", "--quiet", "--ff-only", LATEST);
  }

  private boolean has(String commit) {
    return run(folder, "cat-file", "-e", commit + "^{commit}").exitCode() == 0;
  }

  private String require(Path where, String... arguments) {
    GitProgram.Output output = run(where, arguments);
    if (output.exitCode() != 0) {
      throw failure(output.err());
    }
    return output.out().strip();
  }

  private GitProgram.Output run(Path where, String... arguments) {
    try {
      return GitProgram.findFetching(environment, where)
          .orElseThrow(
              () ->
                  new CairnException(
                      CairnException.Code.GIT,
                      Message.of("Fetching a layer needs git. Put it on PATH.")))
          .run(arguments);
    } catch (IOException e) {
      throw failure(String.valueOf(e.getMessage()));
    }
  }

  private CairnException failure(String said) {
    return new CairnException(
        CairnException.Code.GIT,
        Message.of(
            "Cannot fetch {0} ({1}). Check that `git ls-remote {0}` lists a HEAD.",
            source, Text.excerpt(Secrets.without(said.lines().findFirst().orElse("")), 200)));
  }
}
