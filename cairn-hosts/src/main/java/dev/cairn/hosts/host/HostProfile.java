package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** All that is particular to one host. One that runs hooks is also a {@link HookDialect}. */
public interface HostProfile {
  /** The place of the user's settings for this host. */
  Path folder(Machine machine);

  List<Addition> additions(Installation at);

  default List<InstallScope> scopes() {
    return List.of(InstallScope.values());
  }

  /** What is left for the user to do or know after an install. */
  default List<Message> advice(Installation at) {
    return List.of();
  }

  /** The form of the instructions that {@code cairn prompt} prints. */
  default Guidance guidance() {
    return Guidance.PLAIN;
  }

  /** Empty for a host that cannot be run without a person. */
  default Optional<Headless> headless(Machine machine) {
    return Optional.empty();
  }

  /** The command of an editor that takes the VS Code extension. */
  default Optional<String> editorCommand() {
    return Optional.empty();
  }
}
