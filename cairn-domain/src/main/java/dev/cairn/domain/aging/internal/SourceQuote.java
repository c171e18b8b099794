package dev.cairn.domain.aging.internal;

import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.CommitIds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The words that an entry was learned from: in a file, in a commit's message, or in a session.
 *
 * @param line where their passage started
 * @param session when that was, if they are from one
 * @param sought what finds them again: the quote, or their passage's first line, or nothing
 * @param below how many lines under the passage's start that stood
 */
public record SourceQuote(
    String file, int line, String commit, String session, String quote, String sought, int below) {

  public static SourceQuote inCommit(String commit, String quote) {
    return new SourceQuote("", 0, commit, "", quote, "", 0);
  }

  public static SourceQuote inSession(String session, String quote) {
    return new SourceQuote("", 0, "", session, quote, "", 0);
  }

  /** A passage has lost its markup, so a quote from it may not be in the file as it is. */
  public static SourceQuote inFile(
      String file, int line, String quote, String firstLine, String content) {
    for (String sought : List.of(quote, firstLine)) {
      int found = QuoteSearch.lineOf(sought, content, line);
      if (found > 0) {
        return new SourceQuote(file, line, "", "", quote, sought, found - line);
      }
    }
    return new SourceQuote(file, line, "", "", quote, "", 0);
  }

  /** Empty for an item of {@code cites} that is something else. */
  static Optional<SourceQuote> read(@Nullable Object item) {
    if (item instanceof Map<?, ?> cite && cite.get("quote") instanceof String quote) {
      if (cite.get("file") instanceof String file && cite.get("line") instanceof Number line) {
        String sought = cite.get("sought") instanceof String other ? other : quote;
        int below = cite.get("below") instanceof Number lines ? lines.intValue() : 0;
        return Optional.of(new SourceQuote(file, line.intValue(), "", "", quote, sought, below));
      }
      if (cite.get("commit") instanceof String commit) {
        return Optional.of(inCommit(commit, quote));
      }
      if (cite.get("session") instanceof String session) {
        return Optional.of(inSession(session, quote));
      }
    }
    return Optional.empty();
  }

  SourceQuote noLongerSought() {
    return new SourceQuote(file, line, commit, session, quote, "", 0);
  }

  Map<String, ?> written() {
    Tree item =
        file.isEmpty()
            ? new Tree().putIfAny("commit", commit).putIfAny("session", session)
            : new Tree().put("file", file).put("line", line);
    item.put("quote", quote);
    if (!file.isEmpty() && !sought.equals(quote)) {
      item.put("sought", sought);
    }
    return item.putIfAny("below", below == 0 ? null : below).toMap();
  }

  /** {@code PATH:LINE}, a commit or a session, as it was when the entry was learned. */
  public String cite() {
    return file.isEmpty() ? CommitIds.abbreviate(commit) + session : file + ":" + line;
  }

  /** {@code PATH:LINE} in a file with this content, if that holds the words. */
  Optional<String> citeIn(String path, String content) {
    int found = QuoteSearch.lineOf(sought, content, line + below);
    return found == 0 ? Optional.empty() : Optional.of(path + ":" + Math.max(1, found - below));
  }
}
