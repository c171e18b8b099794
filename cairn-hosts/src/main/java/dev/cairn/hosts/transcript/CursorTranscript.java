package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.Step;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.Host;
import java.nio.file.Path;
import java.util.List;

/** Cursor's transcripts. They have no times, no folder and no results of tools. */
final class CursorTranscript implements TranscriptFormat {
  private static final String TURN_ENDED = "turn_ended";

  @Override
  public Host host() {
    return Host.CURSOR;
  }

  @Override
  public boolean owns(JsonValue record) {
    return (record.any("role").isPresent() && record.any("message").isPresent())
        || record.any("type").scalar().equals(TURN_ENDED);
  }

  @Override
  public void read(JsonValue record, List<Step> steps) {
    JsonValue content = record.any("message").any("content");
    switch (record.any("role", "type").scalar()) {
      case "user" -> steps.add(new Step.Request(ToolCalls.text(content)));
      case "assistant" -> {
        // Cursor leaves this mark where the model thought.
        steps.add(new Step.Answer(ToolCalls.text(content).replace("[REDACTED]", "")));
        for (JsonValue block : content.children()) {
          ToolCalls.read("", block.any("name").scalar(), block.any("input"), steps);
        }
      }
      case TURN_ENDED ->
          steps.add(new Step.TurnEnd(!record.any("status").scalar().equals("success")));
      default -> {}
    }
  }

  /** The editor gives each transcript a folder of its own, with its subagents' further down. */
  @Override
  public void search(Path hostFolder, PastSearch search) {
    for (String root : search.roots()) {
      String name = PastSearch.dashed(root).replaceAll("-+", "-").replaceAll("^-|-$", "");
      Path folder = hostFolder.resolve("projects").resolve(name).resolve("agent-transcripts");
      search.transcripts(PastSearch.below(folder, 2), true);
    }
  }
}
