package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a session's tools did: the files that it changed, and a command that still fails. */
public final class ToolUse {
  private static final int MOST_FILES = 100;
  private static final int MOST_PENDING = 20;
  private static final int LINE_LENGTH = 200;

  /** After so many other commands, one that works is no longer taken for the remedy. */
  private static final int TRIES = 3;

  /**
   * A call that has no result yet: a command, or an edit.
   *
   * @param raw the command, unredacted: most succeed and are dropped, and redacting takes time
   * @param commits told apart at once, since the line is not kept whole
   */
  private record Pending(String call, String raw, boolean commits, List<String> files) {
    String command() {
      return raw.isEmpty()
          ? ""
          : Kept.start(raw.replace("\\\n", " ").replace("\n", "; "), LINE_LENGTH);
    }
  }

  private final List<String> files;

  /**
   * Those of the files that were only announced, so that a refusal or a failure takes them back.
   */
  private final List<String> unconfirmed;

  private final List<Pending> pending = new ArrayList<>();
  private boolean committed;
  private String failing;
  private String error;
  private long triesLeft;
  private String tried;

  ToolUse(Stored stored) {
    files = stored.texts("files");
    unconfirmed = stored.texts("unconfirmed");
    for (Stored call : stored.children("pending")) {
      pending.add(
          new Pending(
              call.text("call"), call.text("command"), call.flag("commits"), call.texts("files")));
    }
    committed = stored.flag("committed");
    failing = stored.text("failing");
    error = stored.text("error");
    triesLeft = stored.number("tries_left");
    tried = stored.text("tried");
  }

  Tree json() {
    List<Tree> calls =
        Lists.map(
            pending,
            it ->
                new Tree()
                    .put("call", it.call())
                    .putIfAny("command", it.command())
                    .putIfAny("commits", it.commits())
                    .putIfAny("files", it.files()));
    return new Tree()
        .putIfAny("files", files)
        .putIfAny("unconfirmed", unconfirmed)
        .putIfAny("pending", calls)
        .putIfAny("committed", committed)
        .putIfAny("failing", failing)
        .putIfAny("error", error)
        .put("tries_left", triesLeft)
        .putIfAny("tried", tried);
  }

  /** Relative to the project, the last edited first. */
  public List<String> files() {
    List<String> latestFirst = new ArrayList<>(files);
    Collections.reverse(latestFirst);
    return latestFirst;
  }

  /** Whether the agent made a commit after its last edit. */
  public boolean isCommitted() {
    return committed;
  }

  /** The last command that failed, unless the session got past it. */
  public Optional<Observation.Failed> failure() {
    return failing.isEmpty()
        ? Optional.empty()
        : Optional.of(new Observation.Failed(failing, error, ""));
  }

  void command(String call, String line) {
    boolean commits = line.contains("commit") && Commands.actions(line).contains("git commit");
    await(new Pending(call, line, commits, List.of()));
  }

  void edit(String call, List<String> paths) {
    triesLeft = 0; // What works after an edit was mended in the code, and teaches nothing.
    for (String path : paths) {
      if (!files.remove(path)) {
        unconfirmed.add(path);
      }
      files.add(path);
      committed = false;
    }
    Kept.latest(files, MOST_FILES);
    unconfirmed.retainAll(files);
    await(new Pending(call, "", false, List.copyOf(Lists.first(paths, MOST_FILES))));
  }

  void result(String call, boolean failed, String output, Consumer<Observation> observer) {
    Pending done = settle(call, !failed);
    committed |= done.commits() && !failed;
    List<String> actions =
        failed || !failing.isEmpty() ? Commands.actions(done.command()) : List.of();
    if (actions.isEmpty()) {
      return;
    }
    if (failed) {
      failing = done.command();
      error = Kept.start(Commands.errorIn(output), LINE_LENGTH);
      triesLeft = TRIES;
      tried = "";
      observer.accept(new Observation.Failed(failing, error, ""));
    } else {
      succeeded(done, actions, observer);
    }
  }

  /** Gives the command or the files that were refused. */
  String refuse(String call) {
    Pending refused = settle(call, false);
    return Kept.start(refused.command() + String.join(", ", refused.files()), LINE_LENGTH);
  }

  /** The user has moved on, and would have spoken of a failure that mattered. */
  void dropFailure() {
    failing = "";
    error = "";
    tried = "";
    triesLeft = 0;
  }

  private void succeeded(Pending done, List<String> actions, Consumer<Observation> observer) {
    String command = done.command();
    boolean again = Lists.any(Commands.actions(failing), actions::contains);
    boolean inItsPlace = triesLeft > 0 && (again || isVariant(command));
    String remedy = command.equals(failing) ? tried : command;
    if (inItsPlace && !remedy.isEmpty() && !Commands.hidesFailure(command)) {
      observer.accept(new Observation.Failed(failing, error, remedy));
    }
    if (again || inItsPlace || done.commits()) {
      dropFailure();
    } else if (triesLeft > 0) {
      triesLeft--;
      tried = command;
    }
  }

  /** Another way to ask for the same, as {@code pnpm test} is for {@code npm test}. */
  private boolean isVariant(String command) {
    List<String> failed = PlainWords.of(failing);
    List<String> words = PlainWords.of(command);
    int shared = Lists.filter(failed, words::contains).size();
    return 2 * shared >= failed.size() && !words.contains("install");
  }

  private void await(Pending call) {
    if (!call.call().isEmpty()) {
      pending.add(new Pending(Kept.digest(call.call()), call.raw(), call.commits(), call.files()));
      Kept.latest(pending, MOST_PENDING);
    }
  }

  private Pending settle(String call, boolean ran) {
    String digest = Kept.digest(call);
    Pending done =
        Lists.find(pending, it -> it.call().equals(digest))
            .orElse(new Pending("", "", false, List.of()));
    pending.removeIf(it -> it.call().equals(digest));
    for (String path : done.files()) {
      if (unconfirmed.remove(path) && !ran) {
        files.remove(path);
      } else if (ran && !files.contains(path) && files.size() < MOST_FILES) {
        files.add(path);
      }
    }
    return done;
  }
}
