package dev.cairn.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays a session as each host would: through the commands and matchers that install wrote. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class EveryMomentIT {
  private static final String RULE = "History is shared";
  private static final String DEAD_END = "nobody can run a broker";
  private static final String TRAP = "set CI=1";
  private static final String CURE = "start the database";
  private static final String ERROR = "Error: connect ECONNREFUSED 127.0.0.1:5432";
  private static final String ANSWER = "'last_assistant_message':'I recommend Kafka.'";

  private static Desk desk;

  @BeforeAll
  static void setUpDesk(@TempDir Path folder) {
    desk = new Desk(folder, "repo");
    String id =
        desk.box
            .json(
                desk.project,
                "decide",
                RULE,
                "--why",
                "work was lost",
                "--forbid",
                "command:git push --force")
            .path("id")
            .asString();
    desk.run("memory confirm " + id).succeeded();
    desk.box.json(
        desk.project, "decide", "Queue in Postgres", "--why", DEAD_END, "--rejected", "Kafka");
    desk.box.json(desk.project, "gotcha", "npm test hangs", "--fix", TRAP);
    desk.box.json(desk.project, "gotcha", "ECONNREFUSED on port 5432", "--fix", CURE);
    desk.run("install claude codex gemini cursor vscode windsurf cline opencode").succeeded();
    desk.run("install dsh --scope user").succeeded();
    desk.run("hook --warm").succeeded();
  }

  @Test
  void claudeCode() throws IOException {
    Player host = new Player(".claude/settings.json");

    playsLikeClaude(host, "Write", "Bash");
    assertThat(host.fire("SubagentStart", "'agent_id':'a'")).contains(RULE).doesNotContain("Recap");
    assertThat(host.tool("PreToolUse", "ExitPlanMode", "'plan':'1. Add Kafka'", ""))
        .contains(DEAD_END)
        .doesNotContain("deny");
    assertThat(host.shell("PostToolUseFailure", "Bash", "make", "'error':'" + ERROR + "'"))
        .contains(CURE);
    assertThat(host.fire("Stop", ANSWER))
        .contains(DEAD_END, "additionalContext")
        .doesNotContain("block");
    assertThat(host.fire("UserPromptSubmit", "'prompt':'Add Kafka','source':'system'")).isEmpty();
  }

  @Test
  void codex() throws IOException {
    Player host = new Player(".codex/hooks.json");

    playsLikeClaude(host, "Write", "Bash");
    assertThat(host.fire("SubagentStart", "'agent_id':'a'")).contains(RULE);
    assertThat(host.shell("PostToolUse", "Bash", "make", "'tool_response':'" + ERROR + "'"))
        .contains(CURE);
    assertThat(host.shell("PostToolUse", "Bash", "cat log", "'tool_response':'" + ERROR + "'"))
        .isEmpty();
    assertThat(host.fire("Stop", ANSWER)).contains(DEAD_END, "\"block\"");
  }

  @ParameterizedTest
  @CsvSource({".devin/hooks.v1.json, exec", "~/.dsh/cairn-hooks.json, bash"})
  void hostsThatCopiedClaudeCode(String file, String shell) throws IOException {
    Player host = new Player(file);

    playsLikeClaude(host, "write", shell);
    assertThat(
            host.shell("PostToolUse", shell, "make", "'tool_response':{'output':'" + ERROR + "'}"))
        .contains(CURE);
  }

  @Test
  void geminiCli() throws IOException {
    Player host = new Player(".gemini/settings.json");

    assertThat(host.fire("SessionStart", "'source':'startup'")).contains(RULE);
    assertThat(host.fire("BeforeAgent", "'prompt':'Add Kafka'")).contains(DEAD_END, "and ask");
    playsAfterTheAct(host, "BeforeTool", "AfterTool", "write_file", "run_shell_command");
    assertThat(
            host.shell(
                "AfterTool",
                "run_shell_command",
                "make",
                "'tool_response':{'llmContent':'" + ERROR + "\\nExit Code: 2'}"))
        .contains(CURE);
    assertThat(host.fire("AfterAgent", "'prompt_response':'I recommend Kafka.'"))
        .contains(DEAD_END);
    host.stay().fire("PreCompress", "'trigger':'manual'");
    assertThat(host.fire("BeforeAgent", "'prompt':'Go on'")).contains(RULE);
  }

  @Test
  void cursor() throws IOException {
    Player host = new Player(".cursor/hooks.json");

    assertThat(host.fire("sessionStart", "")).contains(RULE);
    playsAfterTheAct(host, "preToolUse", "postToolUse", "Write", "Shell");
    assertThat(host.shell("postToolUseFailure", "Shell", "make", "'error_message':'" + ERROR + "'"))
        .contains(CURE);
    assertThat(host.stay().fire("afterAgentResponse", "'text':'I recommend Kafka.'")).isEmpty();
    assertThat(host.fire("stop", "'status':'completed'")).contains("followup_message", DEAD_END);
    host.fire("preCompact", "'trigger':'auto'");
    assertThat(host.shell("postToolUse", "Shell", "ls", "")).contains(RULE);
  }

  @Test
  void copilot() throws IOException {
    Player host = new Player(".github/hooks/cairn.json");

    assertThat(host.fire("SessionStart", "'source':'new'")).contains(RULE);
    assertThat(host.fire("SubagentStart", "'agent_id':'a'")).contains(RULE);
    playsBeforeTheAct(host, "create_file", "run_in_terminal");
    assertThat(host.tool("PreToolUse", "exit_plan_mode", "'summary':'Add Kafka'", ""))
        .contains(DEAD_END);
    assertThat(
            host.shell(
                "PostToolUse",
                "bash",
                "make",
                "'tool_result':{'text_result_for_llm':'"
                    + ERROR
                    + "\\n<exited with exit code 2>'}"))
        .contains(CURE);
    host.stay().fire("PreCompact", "'trigger':'auto'");
    assertThat(host.shell("PreToolUse", "bash", "ls", "")).contains(RULE);
  }

  @Test
  void cline() {
    assertThat(cline("TaskStart", "")).contains(RULE);
    assertThat(
            cline(
                "PreToolUse",
                "'toolName':'write_to_file','parameters':{'path':'a.js','content':'import `kafkajs`'}"))
        .contains(DEAD_END);
    assertThat(
            cline(
                "PreToolUse",
                "'toolName':'execute_command','parameters':{'command':'git push --force'}"))
        .contains("\"cancel\":true", RULE);
    assertThat(
            cline(
                "PostToolUse",
                "'toolName':'execute_command','parameters':{'command':'make'},'result':'"
                    + ERROR
                    + "'"))
        .contains(CURE);
  }

  @Test
  void openCode() throws IOException {
    assumeTrue(desk.start(List.of("sh", "-c", "command -v node"), desk.home, "").exitCode() == 0);
    desk.write("~/plugin.mjs", desk.read(".opencode/plugins/cairn.js"));
    try (InputStream session = getClass().getResourceAsStream("opencode-session.mjs")) {
      Desk.write(desk.file("~/session.mjs"), session.readAllBytes());
    }

    String out =
        desk.start(List.of("node", desk.file("~/session.mjs").toString()), desk.project, "")
            .succeeded()
            .out();

    JsonNode said = JsonMapper.shared().readTree(out);
    Map.of(
            "start",
            RULE,
            "prompt",
            "and ask",
            "subagent",
            RULE,
            "denied",
            RULE,
            "edit",
            DEAD_END,
            "failure",
            CURE,
            "answer",
            DEAD_END,
            "compacted",
            RULE)
        .forEach(
            (moment, text) -> assertThat(said.path(moment).asString()).as(moment).contains(text));
  }

  private static void playsLikeClaude(Player host, String editTool, String shellTool) {
    assertThat(host.fire("SessionStart", "'source':'compact'")).contains(RULE);
    assertThat(host.fire("UserPromptSubmit", "'prompt':'Add Kafka'")).contains(DEAD_END, "and ask");
    playsBeforeTheAct(host, editTool, shellTool);
  }

  private static void playsBeforeTheAct(Player host, String editTool, String shellTool) {
    playsAfterTheAct(host, "PreToolUse", "PreToolUse", editTool, shellTool);
  }

  private static void playsAfterTheAct(
      Player host, String gate, String told, String editTool, String shellTool) {
    String edit = "'file_path':'a.js','content':'import `kafkajs`'";
    assertThat(host.tool(told, editTool, edit, "'tool_response':{'originalFile':''}"))
        .contains("Imports kafkajs", DEAD_END);
    assertThat(host.shell(gate, shellTool, "git push --force", ""))
        .contains("deny", RULE, "ask the user");
    assertThat(host.shell(told, shellTool, "npm i kafkajs && npm test", ""))
        .contains("Installs kafkajs", TRAP)
        .doesNotContain("allow", "deny");
  }

  private static String cline(String event, String details) {
    String key = Character.toLowerCase(event.charAt(0)) + event.substring(1);
    String json =
        json("'hookName':'" + event + "','workspaceRoots':['DIR'],'" + key + "':{" + details + "}");
    return desk.start(List.of(desk.file(".clinerules/hooks/" + event).toString()), desk.home, json)
        .succeeded()
        .out();
  }

  /** Written with single quotes, and with backticks for those that are meant. */
  private static String json(String members) {
    return "{"
        + members.replace('\'', '"').replace('`', '\'').replace("DIR", desk.project.toString())
        + "}";
  }

  /** Each event is of a new session, so that it is news, until the player is told to stay. */
  private static final class Player {
    private final String file;
    private final JsonNode hooks;
    private int session;
    private boolean stays;

    Player(String file) throws IOException {
      this.file = file;
      JsonNode root = JsonMapper.shared().readTree(desk.read(file));
      hooks = root.has("hooks") ? root.path("hooks") : root;
    }

    Player stay() {
      stays = true;
      session++;
      return this;
    }

    String shell(String event, String tool, String line, String more) {
      return tool(event, tool, "'command':'" + line + "'", more);
    }

    String tool(String event, String tool, String input, String more) {
      return run(event, tool, "'tool_name':'" + tool + "','tool_input':{" + input + "}," + more);
    }

    String fire(String event, String members) {
      return run(event, "", members);
    }

    private String run(String event, String tool, String members) {
      session += stays ? 0 : 1;
      String json =
          json(
              ("'hook_event_name':'"
                      + event
                      + "','session_id':'"
                      + file
                      + session
                      + "','cwd':'DIR',"
                      + members)
                  .replaceFirst(",$", ""));
      List<String> commands =
          hooks
              .path(event)
              .valueStream()
              .filter(item -> tool.matches(item.path("matcher").asString(".*")))
              .map(item -> item.findValue("command").asString())
              .toList();
      assertThat(commands).as("the hooks for %s %s", event, tool).hasSize(1);
      return desk.start(List.of("sh", "-c", commands.get(0)), desk.home, json).succeeded().out();
    }
  }
}
