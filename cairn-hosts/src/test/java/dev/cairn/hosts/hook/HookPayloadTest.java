package dev.cairn.hosts.hook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.hosts.host.Host;
import dev.cairn.testkit.Mutations;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HookPayloadTest {
  private static final List<String> EVENTS =
      Stream.of(
              "{'hook_event_name':'SessionStart','source':'resume','session_id':'1','workspace_roots':['/c:/shop','b']}",
              "{'hookName':'UserPromptSubmit','taskId':1,'userPromptSubmit':{'prompt':'Add Kafka'}}",
              "{'hook_event_name':'PreToolUse','cwd':'.','tool_name':'MultiEdit','tool_input':{'file_path':'a.js','edits':[{'old_string':'pay','new_string':'charge','replace_all':true}]}}",
              "{'hook_event_name':'PostToolUse','tool_name':'Write','tool_input':{'file_path':'a.js','content':'x'},'tool_response':{'originalFile':'y'}}",
              "{'hook_event_name':'PreToolUse','tool_name':'apply_patch','tool_input':{'command':'*** Begin Patch\\n*** Update File: a.js\\n@@\\n-pay();\\n+charge();\\n*** End Patch'}}",
              "{'hookName':'PreToolUse','preToolUse':{'toolName':'replace_in_file','parameters':{'path':'a.js','diff':'------- SEARCH\\npay();\\n=======\\ncharge();\\n+++++++ REPLACE'}}}",
              "{'hook_event_name':'stop','cursor_version':'2','status':'completed','loop_count':0}")
          .map(event -> event.replace('\'', '"'))
          .toList();

  @TempDir Path project;

  @Test
  void byteOrderMarksAreNoPartOfAnEvent() {
    assertThat(read("\uFEFF\uFEFF" + EVENTS.get(1)).event(project))
        .contains(new HookEvent.Prompt("Add Kafka"));
  }

  @Test
  void anEventIsReadOrRefusedAndChangesNoFile() throws IOException {
    Path file = Files.writeString(project.resolve("a.js"), "pay();\n");
    Mutations.ofTexts(
        1000,
        EVENTS,
        text -> {
          try {
            HookPayload payload = read(text);
            payload.session(Map.of());
            payload.folders();
            if (payload.event(project).orElse(null) instanceof HookEvent.Edit edit) {
              assertThat(edit.files()).isNotEmpty();
            }
          } catch (CairnException refused) {
            assertThat(refused).hasMessageContaining("not JSON");
          } catch (InvalidPathException refused) {
            // The command names such a path. Windows refuses more characters than NUL.
            assertThat(refused.getInput())
                .containsPattern(OS.WINDOWS.isCurrentOs() ? "[\\p{Cntrl}*?<>|:\"]" : "\0");
          }
        });
    assertThat(file).hasContent("pay();");
  }

  private static HookPayload read(String event) {
    return HookPayload.read(
        new ByteArrayInputStream(event.getBytes(UTF_8)), Host.dialectOf("claude"));
  }
}
