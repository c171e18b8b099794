package dev.cairn.hosts.host;

import java.nio.file.Path;
import java.util.List;

/** Any host that reads {@code AGENTS.md}. */
final class AgentsMd implements HostProfile {
  @Override
  public Path folder(Machine machine) {
    return machine.home().resolve(".agents");
  }

  @Override
  public List<Addition> additions(Installation at) {
    return List.of(Addition.instructions(at.file("AGENTS.md")));
  }

  @Override
  public List<InstallScope> scopes() {
    return List.of(InstallScope.PROJECT);
  }
}
