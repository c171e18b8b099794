package dev.cairn.git.checkout;

import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;

/** Finds the people who committed lately. Two who share a name or an address are one. */
final class RecentAuthors {

  /** A colleague's clock may run ahead of this one. */
  private static final Duration SKEW = Duration.ofDays(1);

  /** A few commits with old dates do not prove that all their ancestors are old. */
  private static final int OLD_COMMITS_TO_STOP = 100;

  private static final Pattern BOT =
      Pattern.compile(
          "\\[bot]|(?:^|[^a-z])bot(?:$|[^a-z])|^(?:dependabot|renovate|greenkeeper|github.actions)"
              + "|^actions?@github|^(?:jenkins|travis)(?:.ci)?@");

  private final Map<String, String> sameAs = new HashMap<>();
  private final Map<String, Integer> lastCommit = new HashMap<>();

  private RecentAuthors() {}

  /** First {@code until} itself, then the time of each person's last commit. */
  static List<Instant> lastCommitTimes(Snapshot snapshot, Instant until) throws IOException {
    Mailmap mailmap =
        new Mailmap(snapshot.contentFromRoot(".mailmap").map(TextFile::lenient).orElse(""));
    RecentAuthors authors = new RecentAuthors();
    try (RevWalk walk = RecentWork.walkOf(snapshot)) {
      int old = 0;
      for (RevCommit commit = walk.next();
          commit != null && old < OLD_COMMITS_TO_STOP;
          commit = walk.next()) {
        Instant time = Instant.ofEpochSecond(commit.getCommitTime());
        if (time.isBefore(until.minus(Checkout.RECENT))) {
          old++;
        } else if (!time.isAfter(until.plus(SKEW))
            && RecentWork.touchesProject(snapshot, walk, commit)) {
          PersonIdent author = commit.getAuthorIdent();
          if (author != null) {
            authors.add(
                mailmap.resolve(author.getName(), author.getEmailAddress()),
                commit.getCommitTime());
          }
        }
      }
    }
    List<Instant> times = new ArrayList<>(List.of(until));
    authors.lastCommit.values().forEach(time -> times.add(Instant.ofEpochSecond(time)));
    return times;
  }

  private void add(Mailmap.Person person, int time) {
    if (BOT.matcher(person.name()).find() || BOT.matcher(person.email()).find()) {
      return;
    }
    String named = representative(person.name().isEmpty() ? person.email() : person.name());
    String addressed = representative(person.email().isEmpty() ? person.name() : person.email());
    lastCommit.merge(named, time, Math::max);
    if (!named.equals(addressed)) {
      sameAs.put(addressed, named);
      lastCommit.merge(
          named, Objects.requireNonNullElse(lastCommit.remove(addressed), time), Math::max);
    }
  }

  private String representative(String alias) {
    String next = sameAs.get(alias);
    return next == null ? alias : representative(next);
  }
}
