package dev.cairn.domain.evidence;

/**
 * Where a passage stands: in a file, in a commit's message, or in both, as a changelog's line that
 * tells of a commit does. What does not apply is empty, or 0.
 *
 * @param lineText that line without its indentation, by which it is found again when it moves
 */
public record Place(String file, int line, String lineText, String commit) {
  private static final int SHORT_COMMIT = 7;

  public static Place ofCommit(String commit) {
    return new Place("", 0, "", commit);
  }

  public boolean isInFile() {
    return !file.isEmpty();
  }

  /** {@code PATH:LINE}, or a commit. */
  public String cite() {
    return isInFile()
        ? file + ":" + line
        : commit.substring(0, Math.min(SHORT_COMMIT, commit.length()));
  }
}
