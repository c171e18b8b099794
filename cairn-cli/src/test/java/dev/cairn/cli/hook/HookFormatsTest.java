package dev.cairn.cli.hook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.SettableClock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From each host's documented event to its documented answer. */
class HookFormatsTest {
  private static final String CONTEXT = "/hookSpecificOutput/additionalContext";
  private static final String CLAUDE_DENIAL =
      "{'hookSpecificOutput':{'hookEventName':'PreToolUse','permissionDecision':'deny','permissionDecisionReason':'TEXT'}}";
  private static final String ADD_KAFKA =
      "'old_string':'\\'4\\'','new_string':'\\'4\\', \\'kafkajs\\': \\'2\\''";
  private static final String WITH_KAFKA = "{\\'dependencies\\':{\\'kafkajs\\':\\'2\\'}}";

  private static Shop shop;

  @BeforeAll
  static void openShop(@TempDir Path folder) {
    shop = new Shop(folder);
  }

  static Stream<Arguments> exchanges() {
    return Stream.of(
        arguments(
            "claude",
            "'hook_event_name':'SessionStart','source':'startup','cwd':'DIR'",
            context("SessionStart"),
            "notes from earlier work"),
        arguments(
            "claude",
            "'hook_event_name':'UserPromptSubmit','prompt':'Add a Kafka consumer','cwd':'DIR/src'",
            context("UserPromptSubmit"),
            "nobody can run a broker"),
        arguments(
            "claude",
            claude("PreToolUse", "Edit", "'file_path':'DIR/package.json'," + ADD_KAFKA),
            CLAUDE_DENIAL,
            "Declares kafkajs"),
        arguments(
            "claude",
            claude(
                "PreToolUse",
                "MultiEdit",
                "'file_path':'DIR/package.json','edits':[{" + ADD_KAFKA + "}]"),
            CLAUDE_DENIAL,
            "Declares kafkajs"),
        arguments(
            "claude",
            claude("PreToolUse", "Write", "'file_path':'DIR/new/a.js','content':'console.log(1)'"),
            context("PreToolUse"),
            "new/a.js: Breaks the rule text:console.log"),
        arguments(
            "claude",
            claude(
                "PostToolUse",
                "Edit",
                "'file_path':'DIR/src/pay.js','old_string':'pay','new_string':'charge'"),
            context("PostToolUse"),
            "send the idempotency key"),
        arguments(
            "codex",
            claude(
                "PreToolUse",
                "apply_patch",
                "'command':'*** Begin Patch\\n*** Add File: a.js\\n+a();\\n*** Update File: package.json\\n@@\\n   \\'dependencies\\': {\\n+    \\'kafkajs\\': \\'2\\',\\n*** End Patch\\n'"),
            CLAUDE_DENIAL,
            "package.json: Declares kafkajs"),
        arguments(
            "windsurf",
            claude(
                "PreToolUse",
                "edit",
                "'file_path':'src/pay.js','old_string':'not there','new_string':'console.log(1)'"),
            context("PreToolUse"),
            "text:console.log"),
        arguments(
            "dsh",
            "'hook_event_name':'SessionStart','cwd':'DIR'",
            context("SessionStart"),
            "Queue in Postgres"),
        arguments(
            "vscode",
            "'hookEventName':'SessionStart','sessionId':'1','source':'new','cwd':'DIR'",
            alsoAtTop(context("SessionStart")),
            "notes from earlier work"),
        arguments(
            "vscode",
            claude("PreToolUse", "editFiles", "'files':['src/pay.js']"),
            alsoAtTop(context("PreToolUse")),
            "Refunds run twice"),
        arguments(
            "vscode",
            claude(
                "PreToolUse",
                "create_file",
                "'filePath':'DIR/api/package.json','content':'" + WITH_KAFKA + "'"),
            alsoAtTop(CLAUDE_DENIAL),
            "api/package.json"),
        arguments(
            "gemini",
            "'hook_event_name':'BeforeAgent','prompt':'Use Kafka','cwd':'DIR'",
            context("BeforeAgent"),
            "Queue in Postgres"),
        arguments(
            "gemini",
            claude("BeforeTool", "replace", "'file_path':'package.json'," + ADD_KAFKA),
            "{'decision':'deny','reason':'TEXT'}",
            "Declares kafkajs"),
        arguments(
            "gemini",
            claude("AfterTool", "write_file", "'file_path':'b.js','content':'console.log(1)'")
                + ",'tool_response':{'returnDisplay':{'originalContent':''}}",
            context("AfterTool"),
            "text:console.log"),
        arguments(
            "cursor",
            "'hook_event_name':'sessionStart','session_id':'2','workspace_roots':['DIR/..','DIR']",
            "{'additional_context':'TEXT'}",
            "Queue in Postgres"),
        arguments(
            "cursor",
            claude(
                "preToolUse",
                "Write",
                "'file_path':'DIR/package.json','content':'" + WITH_KAFKA + "'"),
            "{'permission':'deny','user_message':'TEXT','agent_message':'TEXT'}",
            "Declares kafkajs"),
        arguments(
            "claude",
            "'hook_event_name':'sessionStart','cursor_version':'3','workspace_roots':['DIR']",
            "{'additional_context':'TEXT'}",
            "Queue in Postgres"),
        arguments(
            "cline",
            "'hookName':'TaskStart','taskId':'3','workspaceRoots':['DIR']",
            "{'cancel':false,'contextModification':'TEXT'}",
            "Queue in Postgres"),
        arguments(
            "cline",
            "'hookName':'PreToolUse','workspaceRoots':['DIR'],'preToolUse':{'toolName':'replace_in_file','parameters':{'path':'package.json','diff':'------- SEARCH\\n  \\'dependencies\\': {\\n=======\\n  \\'dependencies\\': {\\'kafkajs\\': \\'2\\',\\n+++++++ REPLACE'}}",
            "{'cancel':true,'errorMessage':'TEXT'}",
            "Declares kafkajs"));
  }

  @ParameterizedTest
  @MethodSource("exchanges")
  void answersInTheHostsFormat(String agent, String members, String shape, String said) {
    Sandbox.Run run = shop.send(agent, "{" + members + "}");

    assertThat(run.out()).as(run.err()).contains(said);
    assertThat(run.out().strip().replaceAll("\"Cairn(?:[^\"\\\\]|\\\\.)*+\"", "\"TEXT\""))
        .isEqualTo(shape.replace('\'', '"'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "claude | Stop       | {'hookSpecificOutput':{'hookEventName':'Stop','additionalContext':'TEXT'}}",
        "codex  | Stop       | {'decision':'block','reason':'TEXT'}",
        "gemini | AfterAgent | {'decision':'block','reason':'TEXT'}",
        "vscode | Stop       | {'hookSpecificOutput':{'hookEventName':'Stop','decision':'block','reason':'TEXT'},'decision':'block','reason':'TEXT'}",
        "cursor | stop       | {'followup_message':'TEXT'}"
      })
  void remindsInTheHostsFormatUnlessTheTurnMustEnd(
      String agent, String event, String shape, @TempDir Path folder) {
    Sandbox box = new Sandbox(folder);
    box.environment().put("CAIRN_HOOK_TIMEOUT_MS", "60000");
    Path project = box.project("blog", "home").dir();
    SettableClock clock = new SettableClock(Instant.now().minus(Duration.ofHours(1)));
    ProjectMemory memory =
        Cairn.builder().environment(box.environment()).clock(clock).open(project);
    for (int edit = 0; edit < 2; edit++) {
      memory.hook(
          "s",
          new HookEvent.Edit(
              HookEvent.Timing.BEFORE, List.of(new FileEdit("a.js", Optional.of(""), "a"))));
      clock.advance(Duration.ofMinutes(31));
    }
    String stop = "{\"session_id\":\"s\",\"hook_event_name\":\"" + event + "\"";

    for (String ended :
        List.of(",\"stop_hook_active\":true}", ",\"status\":\"aborted\"}", ",\"loop_count\":1}")) {
      assertThat(box.pipe(stop + ended, project, "hook", "--agent", agent).out()).isEmpty();
    }
    assertThat(
            box.pipe(stop + "}", project, "hook", "--agent", agent)
                .out()
                .strip()
                .replaceAll("Cairn: [^\"]*`cairn wrap`[^\"]*", "TEXT"))
        .isEqualTo(shape.replace('\'', '"'));
  }

  @Test
  void checksAnOverwrittenFileAgainstGitWhenTheHostKeptNoCopy(@TempDir Path folder) {
    Shop own = new Shop(folder);
    own.repository.write("old.js", "console.log(0)\n").commit("Debug");
    own.repository.write("old.js", "console.log(0)\nfine()\n").write("new.js", "console.log(1)\n");

    assertThat(
            own.send(
                    "cursor",
                    "{"
                        + claude(
                            "postToolUse",
                            "Write",
                            "'file_path':'old.js','content':'console.log(0)'")
                        + "}")
                .out())
        .isEmpty();
    assertThat(
            own.send(
                    "cursor",
                    "{"
                        + claude(
                            "postToolUse",
                            "Write",
                            "'file_path':'new.js','content':'console.log(1)'")
                        + "}")
                .json()
                .path("additional_context")
                .asString())
        .contains("new.js: Breaks the rule text:console.log");
  }

  @ParameterizedTest
  @CsvSource({"resume", "compact", "fork"})
  void asksForNoRecapInTheMiddleOfWork(String source) {
    Sandbox.Run run =
        shop.send(
            "claude", "{'hook_event_name':'SessionStart','cwd':'DIR','source':'" + source + "'}");

    assertThat(run.json().at(CONTEXT).asString())
        .contains("Queue in Postgres")
        .doesNotContainIgnoringCase("recap");
  }

  static Stream<Arguments> silences() {
    return Stream.of(
        arguments(
            "claude", "'hook_event_name':'UserPromptSubmit','prompt':'Fix the typo','cwd':'DIR'"),
        arguments("claude", "'hook_event_name':'SessionStart','cwd':'DIR/..'"),
        arguments("claude", "'hook_event_name':'Notification','cwd':'DIR'"),
        arguments(
            "claude",
            claude("PreToolUse", "Write", "'file_path':'../other.js','content':'console.log(1)'")),
        arguments(
            "claude",
            claude(
                "PreToolUse",
                "Edit",
                "'file_path':'package.json','old_string':'4','new_string':'5'")),
        arguments("vscode", claude("PreToolUse", "read_file", "'filePath':'DIR/src/pay.js'")),
        arguments("vscode", "'hookEventName':'UserPromptSubmit','prompt':'Use Kafka','cwd':'DIR'"),
        arguments(
            "gemini",
            claude(
                "BeforeTool",
                "write_file",
                "'file_path':'src/pay.js','content':'console.log(1)'")));
  }

  @ParameterizedTest
  @MethodSource("silences")
  void printsNothingWhenItHasNothingThatTheHostWouldUse(String agent, String members) {
    assertThat(shop.send(agent, "{" + members + "}")).isEqualTo(new Sandbox.Run(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "hello",
        "[1]",
        "null",
        "{\"hook_event_name\":",
        "{\"hook_event_name\":{},\"cwd\":[[]]}",
        "{\"hook_event_name\":\"Stop\",\"cwd\":\"\\u0000\"}",
        "{\"hook_event_name\":\"PreToolUse\",\"tool_name\":\"Edit\",\"tool_input\":7}"
      })
  void succeedsWhateverTheInput(String input) {
    assertThat(shop.box.pipe(input, shop.dir(), "hook").succeeded().out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--agent", "--agent=emacs", "--fast", "extra"})
  void namesAMistakenFlagAndStillSucceeds(String flag) {
    Sandbox.Run run = shop.box.pipe("{}", shop.dir(), "hook", flag).succeeded();

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(flag.replace("--agent=", ""));
  }

  private static String claude(String event, String tool, String input) {
    return "'hook_event_name':'"
        + event
        + "','cwd':'DIR','tool_name':'"
        + tool
        + "','tool_input':{"
        + input
        + "}";
  }

  /** Copilot CLI reads at the top what the editor reads nested. */
  private static String alsoAtTop(String nested) {
    return nested.replaceFirst(",(.*)}}$", ",$1},$1}");
  }

  private static String context(String event) {
    return "{'hookSpecificOutput':{'hookEventName':'" + event + "','additionalContext':'TEXT'}}";
  }
}
