package dev.cairn.cli.hook;

import dev.cairn.cli.shell.Invocation;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.hook.HookPayload;
import dev.cairn.hosts.host.HookDialect;
import dev.cairn.ports.ProjectMemory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Reads one event from stdin, and gives the host's form of the reply if there is one. */
final class HookExchange implements Callable<Optional<Tree>> {
  private static final List<String> PROJECT_VARIABLES =
      List.of(
          "CLAUDE_PROJECT_DIR", "CURSOR_PROJECT_DIR", "GEMINI_PROJECT_DIR", "DEVIN_PROJECT_DIR");

  private final Invocation call;
  private final HookDialect asked;
  private volatile boolean hasEvent;
  private volatile Optional<Path> chosen = Optional.empty();

  HookExchange(Invocation call, HookDialect asked) {
    this.call = call;
    this.asked = asked;
  }

  boolean hasEvent() {
    return hasEvent;
  }

  /** The folder whose project is being asked. */
  Optional<Path> folder() {
    return chosen;
  }

  @Override
  public Optional<Tree> call() {
    HookPayload payload = HookPayload.read(call.terminal().in(), asked);
    hasEvent = true;

    for (Path folder : folders(payload)) {
      Optional<HookEvent> event = payload.event(folder);
      chosen = event.isPresent() ? Optional.of(folder) : chosen;
      Optional<ProjectMemory> memory = event.isPresent() ? open(folder) : Optional.empty();
      if (memory.isPresent()) {
        AgentSession session = payload.session(call.terminal().environment());
        HookReply reply = memory.get().hook(session, event.get());
        if (event.get() instanceof HookEvent.Start && memory.get().isCold()) {
          WarmUp.start(call.terminal().environment(), folder);
        }
        return payload.answer(reply);
      }
    }
    return Optional.empty();
  }

  /** A host may start its hooks anywhere, so their own folder counts only if it names none. */
  private List<Path> folders(HookPayload payload) {
    if (call.namedFolder().isPresent()) {
      return List.of(call.folder());
    }
    List<String> names = payload.folders();
    for (String variable : PROJECT_VARIABLES) {
      names.add(call.terminal().variable(variable).orElse(""));
    }
    List<Path> folders = new ArrayList<>();
    for (String name : names) {
      if (!name.isEmpty()) {
        folders.add(call.folder().resolve(name));
      }
    }
    return folders.isEmpty() ? List.of(call.folder()) : folders;
  }

  private Optional<ProjectMemory> open(Path folder) {
    try {
      return Optional.of(call.projects().open(folder));
    } catch (CairnException e) {
      if (e.code() != CairnException.Code.NO_PROJECT) {
        throw e;
      }
      return Optional.empty();
    }
  }
}
