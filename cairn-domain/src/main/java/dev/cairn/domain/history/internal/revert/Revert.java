package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.history.internal.message.RevertTitle.Form;
import dev.cairn.domain.secret.internal.Secrets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A commit that takes others back.
 *
 * @param targets those that are in the history, which for a rebased or vague revert may be none
 * @param inferred whether no message named them in Git's own words
 */
record Revert(Commit commit, Optional<RevertTitle> title, List<Commit> targets, boolean inferred) {
  private static final Pattern NAMED =
      Pattern.compile("This reverts commit\\s+([0-9a-f]{7,64})\\b");
  private static final Pattern HINTED =
      Pattern.compile(
          "(?i)\\brevert(?:s|ed|ing)?:? (?:commit )?(?:([0-9a-f]{7,64})\\b|\\S*(#\\d+))");

  static Optional<Revert> in(Commit commit, Landing landing, Timeline timeline) {
    if (!mayRevert(commit.message())) {
      return Optional.empty();
    }
    List<Commit> named =
        NAMED
            .matcher(commit.message())
            .results()
            .flatMap(id -> timeline.ancestor(landing.commit().id(), id.group(1)).stream())
            .distinct()
            .toList();
    Optional<RevertTitle> title = RevertTitle.of(commit.title());
    if (!named.isEmpty()) {
      return Optional.of(new Revert(commit, title, named, false));
    }
    return title.map(
        it -> new Revert(commit, title, guess(commit, it, timeline).stream().toList(), true));
  }

  /** Spares almost every commit the patterns. */
  static boolean mayRevert(String message) {
    return message.contains("evert") || message.contains("EVERT") || message.startsWith("Re");
  }

  private static Optional<Commit> guess(Commit commit, RevertTitle title, Timeline timeline) {
    Matcher hint = HINTED.matcher(commit.message());
    if (hint.find()) {
      String id = hint.group(1);
      String number = hint.group(2);
      Optional<Commit> hinted =
          id != null
              ? timeline.ancestor(commit.id(), id.toLowerCase(Locale.ROOT))
              : timeline.nearestAncestor(commit.id(), it -> isPullRequest(it.title(), number));
      if (hinted.isPresent()) {
        return hinted;
      }
    }
    String key = RevertTitle.key(title.tried());
    Predicate<Commit> wanted =
        title.restores()
            ? it -> isRevertOf(it, key)
            : it -> RevertTitle.key(it.title()).equals(key);
    return title.form() == Form.LOOSE
        ? Optional.empty()
        : timeline.nearestAncestor(commit.id(), wanted);
  }

  private static boolean isPullRequest(String title, String number) {
    return title.endsWith("(" + number + ")")
        || title.startsWith("Merge pull request " + number + " ");
  }

  private static boolean isRevertOf(Commit commit, String key) {
    return RevertTitle.of(commit.title())
        .filter(it -> !it.restores() && RevertTitle.key(it.tried()).equals(key))
        .isPresent();
  }

  /** Whether it is known what was tried, and not just that something was taken back. */
  boolean namesWhatWasTried() {
    return !targets.isEmpty() || title.filter(it -> it.form() == Form.QUOTED).isPresent();
  }

  /**
   * In a squashed commit, the message of the step that reverts; the others are about other work.
   */
  CommitMessage ownMessage() {
    return CommitMessage.ofStep(commit, "This reverts commit")
        .filter(step -> title.isEmpty())
        .orElseGet(() -> CommitMessage.of(commit));
  }

  /** The title of what was tried, as its author wrote it. */
  String tried() {
    Optional<String> quoted =
        title.filter(it -> it.form() == Form.QUOTED || targets.isEmpty()).map(RevertTitle::tried);
    if (targets.isEmpty()
        || quoted.filter(it -> !it.startsWith("Merge ") && !it.contains("…")).isPresent()) {
      return Secrets.redact(quoted.orElse("")).text();
    }
    return CommitMessage.of(targets.get(0)).title();
  }
}
