package dev.cairn.domain.history.internal.layout;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.layout.Moves.Move;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.Reasons;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.secret.internal.SafeNames;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.internal.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A commit that moved much of the code from one folder to another.
 *
 * @param from with a final slash, or empty for the project's own folder; so is {@code to}
 */
public record Restructuring(CommitRef landed, String title, String from, String to, int files) {
  private static final int LARGE = 10;
  private static final int TITLE = 100;

  public static Optional<Restructuring> in(Landing landing, List<FileChange> changes) {
    if (changes.size() < 2 * LARGE
        || changes.stream().filter(FileChange::isDeletion).count() < LARGE) {
      return Optional.empty();
    }
    List<Move> moves =
        Moves.in(changes).stream().filter(it -> isSource(it.from()) && isSource(it.to())).toList();
    Map<Move, Integer> byFolders = new LinkedHashMap<>();
    moves.forEach(move -> byFolders.merge(folders(move), 1, Integer::sum));
    byFolders
        .keySet()
        .removeIf(it -> it.from().equals(it.to()) || !SafeNames.isSafe(it.from() + " " + it.to()));
    if (byFolders.values().stream().mapToInt(Integer::intValue).sum() < LARGE) {
      return Optional.empty();
    }
    Map.Entry<Move, Integer> main =
        Collections.max(byFolders.entrySet(), Map.Entry.comparingByValue());
    String title = Text.excerpt(CommitMessage.of(landing.commit()).title(), TITLE);
    Move folders = main.getKey();
    return Optional.of(
        new Restructuring(
            CommitRef.of(landing.commit()), title, folders.from(), folders.to(), main.getValue()));
  }

  /** Whether a later restructuring emptied the folder that this one filled. */
  public boolean isUndoneBy(Restructuring later) {
    return later.from.equals(to) || (!later.from.isEmpty() && to.startsWith(later.from));
  }

  /** History only: a move gives no reason, and rules nothing out. */
  public RankedLesson lesson() {
    String subject = shown(from) + " → " + shown(to);
    Entry entry =
        landed
            .teaches(SignalType.LARGE_REFACTOR, subject, Source.Kind.MANUAL, List.of())
            .domain("architecture")
            .summary(
                (files + " source files moved " + landed.phrase())
                    + (title.isEmpty() ? "." : ": " + Reasons.quote(title)))
            .confidence(Confidence.MEDIUM)
            .build();
    return new RankedLesson(new Lesson(SignalType.LARGE_REFACTOR, entry, false), false);
  }

  private static String shown(String folder) {
    return folder.isEmpty() ? "./" : Text.oneLine(folder);
  }

  private static boolean isSource(String path) {
    return FileRole.of(path) == FileRole.SOURCE;
  }

  /** The folders that are left when the paths' names and common ending are taken off. */
  private static Move folders(Move move) {
    String from = parent(move.from());
    String to = parent(move.to());
    while (!from.isEmpty() && !to.isEmpty() && lastFolder(from).equals(lastFolder(to))) {
      from = parent(from);
      to = parent(to);
    }
    return new Move(from, to);
  }

  private static String parent(String path) {
    return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
  }

  private static String lastFolder(String folder) {
    return folder.substring(parent(folder).length());
  }
}
