package dev.cairn.domain.trail.internal.passage;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trail.internal.Kept;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.Stored;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * Counts passages as they gather, so that a hook knows without reading them when to ask for
 * learning, and when to tidy. Whoever uses it has taken their turn.
 */
public final class Gathering {
  private static final String FILE = "gathering";
  private static final int ENOUGH = 25;
  private static final Duration BETWEEN_TIDYING = Duration.ofDays(1);

  private final PrivateFiles files;
  private long count;
  private String justAsked;
  private Instant tidiedAt;

  public Gathering(PrivateFiles files) {
    this.files = files;
    List<Stored> records = files.read(FILE);
    Stored stored = records.isEmpty() ? Stored.EMPTY : records.get(0);
    count = stored.number("count");
    justAsked = stored.text("just_asked");
    tidiedAt = stored.time("tidied");
  }

  public void add(int passages) {
    count += passages;
    save();
  }

  public void tidyIfDue(PrivatePassages passages) {
    if (tidiedAt.plus(BETWEEN_TIDYING).isBefore(passages.now())) {
      passages.tidy();
      tidiedAt = passages.now();
      save();
    }
  }

  /** Whether {@link #request} has anything to do. It takes no turn to ask. */
  public boolean isDue(String sessionId) {
    return count >= ENOUGH || justAsked.equals(Kept.digest(sessionId));
  }

  /**
   * What to ask of an agent that ends its turn; mostly nothing. Whether or not it complies, as many
   * again must gather before the next time, which is never that session's next turn.
   *
   * @param unread counts what is really there, since some may have been read or told twice
   */
  public Optional<Message> request(String sessionId, IntSupplier unread) {
    String session = Kept.digest(sessionId);
    boolean again = justAsked.equals(session);
    count = again ? count : Math.min(count, unread.getAsInt());
    boolean asks = !again && count >= ENOUGH;
    count = asks ? 0 : count;
    justAsked = asks ? session : "";
    save();
    return asks
        ? Optional.of(
            Message.of(
                "Cairn: things that were said in sessions wait to be learned from. Do one batch now: call cairn_learn with from \"sessions\" and budget 2000 (or run `cairn learn --json --from sessions --budget 2000`), and answer as it says. Then tell the user in one line what you kept, and stop."))
        : Optional.empty();
  }

  private void save() {
    Tree record =
        new Tree()
            .put("count", count)
            .putIfAny("just_asked", justAsked)
            .put("tidied", tidiedAt.toEpochMilli());
    files.write(FILE, List.of(record));
  }
}
