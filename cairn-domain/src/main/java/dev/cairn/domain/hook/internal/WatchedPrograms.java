package dev.cairn.domain.hook.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.shell.internal.Installer;
import dev.cairn.domain.shell.internal.ShellCommand;
import dev.cairn.domain.shell.internal.ShellLine;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets most shell lines pass without the store being read: those that install nothing, and run no
 * program that a rule or a gotcha speaks of. What it knows of that lasts a minute, or until Cairn
 * writes or the agent changes the checkout.
 */
public record WatchedPrograms(Cache cache, Instant now) {
  private static final String NAME = "watched";
  private static final Duration LIFETIME = Duration.ofMinutes(1);

  private static final List<String> CHECKOUTS =
      List.of(
          "checkout",
          "switch",
          "pull",
          "merge",
          "rebase",
          "reset",
          "restore",
          "stash",
          "cherry-pick",
          "revert");

  /** Whether the event is sure to get no answer. */
  public boolean letPass(HookEvent event, Session session) {
    if (!(event instanceof HookEvent.Shell shell) || session.owesStart) {
      return false;
    }
    Set<String> words = current();
    for (ShellCommand command : ShellLine.commandsOf(shell.line())) {
      if (words == null || isWatched(command, words) || isWatched(command.behindRunner(), words)) {
        return false;
      }
    }
    return true;
  }

  /** Follows an event for which the store was read. */
  public void update(HookEvent event, List<Entry> entries) {
    if (!(event instanceof HookEvent.Shell shell)) {
      return;
    }
    if (Lists.any(ShellLine.commandsOf(shell.line()), WatchedPrograms::changesCheckout)) {
      forget();
    } else if (current() == null) {
      Set<String> words = new HashSet<>();
      for (Entry entry : entries) {
        for (String rule : entry.forbid()) {
          words.addAll(PlainWords.of(rule));
        }
        if (entry.isGotcha()) {
          words.addAll(PlainWords.of(entry.subject() + " " + entry.reason()));
        }
      }
      cache.write(
          NAME, Codec.TEXT.list().encode(Lists.concat(List.of(minute()), List.copyOf(words))));
    }
  }

  public void forget() {
    if (current() != null) {
      forgetIn(cache);
    }
  }

  public static void forgetIn(Cache cache) {
    cache.write(NAME, Codec.TEXT.list().encode(List.of()));
  }

  private @Nullable Set<String> current() {
    ByteBuffer bytes = cache.read(NAME).orElse(null);
    List<String> kept = bytes == null ? List.of() : Codec.TEXT.list().decode(bytes);
    return kept.isEmpty() || !kept.get(0).equals(minute()) ? null : new HashSet<>(kept);
  }

  /** No word has a space. */
  private String minute() {
    return "at " + now.getEpochSecond() / LIFETIME.toSeconds();
  }

  /** A word of the text may be the program with its version, as "pip3" is. */
  private static boolean isWatched(ShellCommand command, Set<String> words) {
    List<String> name = PlainWords.of(command.program());
    return changesCheckout(command)
        || !Installer.packagesOf(command).isEmpty()
        || words.contains(command.program() + "3")
        || (!name.isEmpty() && words.containsAll(name));
  }

  /** It may bring in other entries. */
  private static boolean changesCheckout(ShellCommand command) {
    return List.of("git", "gh").contains(command.program())
        && !Collections.disjoint(command.arguments(), CHECKOUTS);
  }
}
