package dev.cairn.cli.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An entry counts as told only if it reached the context that needs it. */
class HostQuirksTest {
  private static final String TRAP = "send the idempotency key";

  private static Shop shop;

  @BeforeAll
  static void openShop(@TempDir Path folder) {
    shop = new Shop(folder);
  }

  @Test
  void eachSubagentIsToldOnce() {
    assertThat(edit("claude", "'session_id':'a','agent_id':'one'")).contains(TRAP);
    assertThat(edit("claude", "'session_id':'a','agent_id':'one'")).isEmpty();
    assertThat(edit("claude", "'session_id':'a','agent_id':'two'")).contains(TRAP);
    assertThat(edit("claude", "'session_id':'a'")).contains(TRAP);
  }

  @Test
  void geminiForgetsOnlyAfterACompactionThatWasAskedForOrAClear() {
    String session = "'session_id':'b'";
    assertThat(edit("gemini", session)).contains(TRAP);

    send("gemini", session + ",'hook_event_name':'PreCompress','trigger':'auto'");
    assertThat(edit("gemini", session)).isEmpty();

    send("gemini", session + ",'hook_event_name':'PreCompress','trigger':'manual'");
    assertThat(edit("gemini", session)).contains(TRAP);

    assertThat(send("gemini", session + ",'hook_event_name':'SessionStart','source':'clear'"))
        .isEmpty();
    assertThat(edit("gemini", session)).contains(TRAP);
  }

  private static String edit(String agent, String fields) {
    return send(
        agent,
        fields
            + ",'hook_event_name':'PostToolUse','tool_name':'edit','tool_input':{'file_path':'src/pay.js','old_string':'pay','new_string':'charge'}");
  }

  private static String send(String agent, String fields) {
    return shop.send(agent, "{'cwd':'DIR'," + fields + "}").out();
  }
}
