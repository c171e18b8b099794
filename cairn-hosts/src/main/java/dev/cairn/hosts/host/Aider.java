package dev.cairn.hosts.host;

import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.YamlRead;
import java.nio.file.Path;
import java.util.List;

/** Aider, which reads only the files that its settings list. */
final class Aider implements HostProfile {
  @Override
  public Path folder(Machine machine) {
    return machine.home().resolve(".aider");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path settings = (at.inProject() ? at.base() : at.machine().home()).resolve(".aider.conf.yml");
    Path text = at.file("AGENTS.md", "cairn.md");
    Edit readText = new YamlRead(at.inProject() ? "./AGENTS.md" : text.toString());
    Addition listed = new Addition(Addition.Kind.INSTRUCTIONS, settings, readText);
    Addition views =
        new Addition(Addition.Kind.VIEWS, settings, new YamlRead("./.cairn/views/output.md"))
            .unless(
                at.project().filter(place -> place.store() == StoreKind.REPO).isEmpty(),
                Message.of("Only a repo store has views."));
    return at.inProject()
        ? List.of(Addition.instructions(text), listed, views)
        : List.of(Addition.instructions(text), listed);
  }

  @Override
  public List<Message> advice(Installation at) {
    return at.inProject() ? guidance().conditions() : List.of();
  }

  @Override
  public Guidance guidance() {
    return Guidance.VIEWS;
  }
}
