package dev.cairn.hosts.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Todo;
import dev.cairn.domain.trail.Transcripts;
import dev.cairn.domain.trail.Transcripts.Excerpt;
import dev.cairn.testkit.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The transcripts are invented, and written with single quotes. */
class HostTranscriptsTest {
  private static final String CLAUDE =
      """
      {'type':'user','isMeta':true,'message':{'content':'A skill'}}
      {'type':'user','message':{'content':'Add a cache'}}
      {'type':'user','origin':{'kind':'task-notification'},'message':{'content':'A job ended'}}
      {'type':'progress','data':{'message':{'content':'Of a subagent'}}}
      {'type':'user','isSidechain':true,'message':{'content':'To a subagent'}}
      {'type':'assistant','message':{'content':[{'type':'tool_use','id':'a','name':'TaskCreate','input':{'subject':'Test it'}}]}}
      {'type':'user','message':{'content':[{'type':'tool_result','tool_use_id':'a','content':'Task #4 created successfully: Test it'}]}}
      {'type':'assistant','message':{'content':[{'type':'text','text':'Editing.'},{'type':'tool_use','id':'b','name':'Edit','input':{'file_path':'a.js','old_string':'x','new_string':'y'}}]}}
      {'type':'assistant','message':{'content':[{'type':'tool_use','id':'c','name':'Bash','input':{'command':'make test'}}]}}
      {'type':'user','message':{'content':[{'type':'tool_result','tool_use_id':'c','is_error':true,'content':'Exit code 2'}]}}
      {'type':'user','message':{'content':[{'type':'tool_result','tool_use_id':'b','is_error':true,'content':'The user doesn\\u0027t want it, the user said:\\nNot there'}]}}
      {'type':'user','message':{'content':[{'type':'text','text':'[Request interrupted by user]'}]}}
      {'type':'user','isCompactSummary':true,'message':{'content':'1. Primary Request and Intent: caching'}}
      {'type':'user','planContent':'# Cache','message':{'content':'Implement the following plan:\\n\\n# Cache'}}
      """;

  private static final String CODEX =
      """
      {'type':'session_meta','payload':{'cwd':'/shop','source':'exec'}}
      {'type':'response_item','payload':{'type':'message','role':'developer','content':[{'text':'Be brief'}]}}
      {'type':'response_item','payload':{'type':'message','role':'user','content':[{'text':'Add a cache'}]}}
      {'type':'event_msg','payload':{'type':'user_message','message':'Add a cache'}}
      {'type':'response_item','payload':{'type':'function_call','name':'update_plan','call_id':'a','arguments':'{\\'plan\\':[{\\'step\\':\\'Test it\\',\\'status\\':\\'pending\\'}]}'}}
      {'type':'response_item','payload':{'type':'custom_tool_call','name':'apply_patch','call_id':'b','input':'*** Begin Patch\\n*** Add File: a.js\\n+x\\n*** End Patch'}}
      {'type':'response_item','payload':{'type':'function_call','name':'shell','call_id':'c','arguments':'{\\'command\\':[\\'bash\\',\\'-lc\\',\\'make test\\']}'}}
      {'type':'response_item','payload':{'type':'function_call_output','call_id':'c','output':'Process exited with code 2\\nOutput:\\n1 failed'}}
      {'type':'response_item','payload':{'type':'function_call_output','call_id':'b','output':'Exit code: 0\\nOutput:\\nexit code: 1 is in the text'}}
      {'type':'response_item','payload':{'type':'message','role':'assistant','content':[{'text':'Fixed.'}]}}
      {'type':'event_msg','payload':{'type':'turn_aborted'}}
      """;

  private static final String GEMINI =
      """
      {'sessionId':'s','projectHash':'0f','kind':'main'}
      {'id':'1','type':'user','content':[{'text':'Add a cache'}]}
      {'$set':{'lastUpdated':'2026-03-14T09:30:00Z'}}
      {'id':'2','type':'gemini','content':'Testing.','toolCalls':[{'id':'a','name':'write_todos','args':{'todos':[{'description':'Test it','status':'in_progress'}]}},{'id':'b','name':'replace','args':{'file_path':'a.js'},'status':'success'},{'id':'c','name':'run_shell_command','args':{'command':'make test'},'status':'success','result':[{'functionResponse':{'response':{'output':'<untrusted_context>\\nOutput: 1 failed\\nExit Code: 2\\n</untrusted_context>'}}}]}]}
      {'id':'3','type':'info','content':'Request cancelled.'}
      """;

  private static final String CURSOR =
      """
      {'role':'user','message':{'content':[{'type':'text','text':'<user_query>Add a cache</user_query>'}]}}
      {'role':'assistant','message':{'content':[{'type':'text','text':'Editing.[REDACTED]'},{'type':'tool_use','name':'StrReplace','input':{'path':'a.js'}},{'type':'tool_use','name':'Read','input':{'path':'b.js'}}]}}
      {'role':'assistant','message':{'content':[{'type':'tool_use','name':'TodoWrite','input':{'merge':true,'todos':[{'id':'t','status':'completed'}]}}]}}
      {'type':'turn_ended','status':'success'}
      """;

  private static final String COPILOT =
      """
      {'type':'user.message','data':{'content':'Add a cache','transformedContent':'Injected'}}
      {'type':'user.message','data':{'content':'Go on','isAutopilotContinuation':true}}
      {'type':'assistant.message','agentId':'helper','data':{'content':'Of a subagent'}}
      {'type':'assistant.message','data':{'content':'Testing.','toolRequests':[{'toolCallId':'a','name':'update_todo','arguments':{'todos':'- [x] Add it\\n- [ ] Test it'}},{'toolCallId':'b','name':'create','arguments':{'path':'a.js'}},{'toolCallId':'c','name':'bash','arguments':{'command':'make test'}}]}}
      {'type':'tool.execution_complete','data':{'toolCallId':'c','success':true,'result':{'content':'<exited with exit code 2>'}}}
      {'type':'assistant.message','data':{'toolRequests':[{'name':'sql','arguments':{'query':'update todos set status=\\u0027blocked\\u0027'}}]}}
      {'type':'abort','data':{}}
      """;

  private static final Step REQUEST = new Step.Request("Add a cache");
  private static final Step COMMAND = new Step.Command("c", "make test");
  private static final Step EDIT = new Step.Edit("b", List.of("a.js"));
  private static final Step INTERRUPTED = new Step.TurnEnd(true);

  private final Transcripts transcripts = new HostTranscripts(Map.of());
  @TempDir Path folder;

  @Test
  void readsClaudeCode() throws IOException {
    assertThat(stepsOf(CLAUDE, "Claude Code"))
        .containsExactly(
            REQUEST,
            new Step.TodoChange("a", new Todo("", "Test it", Todo.State.UNCHANGED)),
            new Step.TodoChange("a", new Todo("4", "Test it", Todo.State.UNCHANGED)),
            new Step.Answer("Editing."),
            EDIT,
            COMMAND,
            new Step.Result("c", true, "Exit code 2"),
            new Step.Refusal("b", "Not there"),
            INTERRUPTED,
            new Step.Summary(": caching"),
            new Step.Brief("# Cache"));
  }

  @Test
  void readsCodex() throws IOException {
    assertThat(stepsOf(CODEX, "Codex"))
        .containsExactly(
            new Step.Headless(),
            REQUEST,
            new Step.Todos(List.of(new Todo("", "Test it", Todo.State.WAITING))),
            EDIT,
            COMMAND,
            new Step.Result("c", true, "1 failed"),
            new Step.Result("b", false, ""),
            new Step.Answer("Fixed."),
            INTERRUPTED);
  }

  @Test
  void readsGemini() throws IOException {
    assertThat(stepsOf(GEMINI, "Gemini CLI"))
        .containsExactly(
            REQUEST,
            new Step.Answer("Testing."),
            new Step.Todos(List.of(new Todo("", "Test it", Todo.State.STARTED))),
            EDIT,
            new Step.Result("b", false, ""),
            COMMAND,
            new Step.Result("c", true, "1 failed\nExit Code: 2"),
            INTERRUPTED);
  }

  @Test
  void readsAnOlderGeminiChatWholeEachTimeThatItChanges() throws IOException {
    String chat = "{\n'projectHash':'0f',\n'messages':[{'type':'user','content':'Add a cache'}]\n}";
    String file = write("chat.json", chat);
    Excerpt first = transcripts.readOn(file, "");

    assertThat(told(first)).containsExactly(REQUEST);
    assertThat(transcripts.readOn(file, first.mark()).steps()).isEmpty();
  }

  @Test
  void readsCursor() throws IOException {
    assertThat(stepsOf(CURSOR, "Cursor"))
        .containsExactly(
            new Step.Request("<user_query>Add a cache</user_query>"),
            new Step.Answer("Editing."),
            new Step.Edit("", List.of("a.js")),
            new Step.TodoChange("", new Todo("t", "", Todo.State.CLOSED)),
            new Step.TurnEnd(false));
  }

  @Test
  void readsCopilot() throws IOException {
    assertThat(stepsOf(COPILOT, "Copilot"))
        .containsExactly(
            REQUEST,
            new Step.Answer("Testing."),
            new Step.Todos(
                List.of(
                    new Todo("", "Add it", Todo.State.CLOSED),
                    new Todo("", "Test it", Todo.State.WAITING))),
            EDIT,
            COMMAND,
            new Step.Result("c", true, "<exited with exit code 2>"),
            INTERRUPTED);
  }

  @Test
  void followsCopilotsTableOfToDos() {
    List<Step> steps = new ArrayList<>();
    SqlTodos.read(
        "a",
        """
        INSERT INTO todos (title, id) VALUES ('Add Kim''s key; (soon)', 'key'), ('Test', 'test');
        INSERT INTO todo_deps (todo_id, depends_on) VALUES ('test', 'key');
        UPDATE todos SET status = 'done' WHERE id IN ('key');
        DELETE FROM todos""",
        steps);

    assertThat(steps)
        .containsExactly(
            new Step.TodoChange(
                "a", new Todo("key", "Add Kim's key; (soon)", Todo.State.UNCHANGED)),
            new Step.TodoChange("a", new Todo("test", "Test", Todo.State.UNCHANGED)),
            new Step.TodoChange("a", new Todo("key", "", Todo.State.CLOSED)),
            new Step.Todos(List.of()));
  }

  @Test
  void readsOnlyWhatIsNewAndWaitsForTheRestOfALine() throws IOException {
    String next = said("Now test it");
    String file = write("a.jsonl", said("Add a cache") + next.substring(0, 20));
    Excerpt first = transcripts.readOn(file, "");
    Files.writeString(Path.of(file), next.substring(20).replace('\'', '"'), APPEND);
    Excerpt second = transcripts.readOn(file, first.mark());

    assertThat(told(first)).containsExactly(REQUEST);
    assertThat(told(second)).containsExactly(new Step.Request("Now test it"));
    assertThat(second.rewritten()).isFalse();
  }

  @Test
  void startsOverInAFileThatWasCutOrRewritten() throws IOException {
    String mark = transcripts.readOn(write("a.jsonl", said("Something else")), "").mark();

    for (String text : List.of(said("Add a cache"), said("Add a cache") + "\n".repeat(50))) {
      Excerpt again = transcripts.readOn(write("a.jsonl", text), mark);
      assertThat(told(again)).containsExactly(REQUEST);
      assertThat(again.rewritten()).isTrue();
    }
  }

  @Test
  void takesTheStartAndTheEndOfALongBacklog() throws IOException {
    String bulk = "{'type':'progress','data':'" + "x".repeat(9 << 20) + "'}\n";
    String file = write("a.jsonl", said("First") + bulk + said("Middle") + bulk + said("Last"));
    List<Step> steps = new ArrayList<>();

    // A slow machine may leave a part to the next reading.
    String mark = "";
    for (int reading = 0; reading < 3; reading++) {
      Excerpt excerpt = transcripts.readOn(file, mark);
      steps.addAll(told(excerpt));
      mark = excerpt.mark();
    }

    assertThat(steps).containsExactly(new Step.Request("First"), new Step.Request("Last"));
  }

  @Test
  void whatIsNoTranscriptTellsNothing() throws IOException {
    for (String location :
        List.of(write("a", "[1]\n{'a':{}}\n<html>"), folder.toString(), folder + "/gone", "\0")) {
      assertThat(transcripts.readOn(location, "9:x").steps()).isEmpty();
    }
  }

  @Test
  void aDamagedTranscriptIsReadOnce() {
    Path file = folder.resolve("a.jsonl");
    Mutations.ofBytes(
        500,
        Stream.of(CLAUDE, CODEX, GEMINI, CURSOR, COPILOT)
            .map(text -> text.replace('\'', '"').getBytes(UTF_8))
            .toList(),
        bytes -> {
          Files.write(file, bytes);
          Excerpt first = transcripts.readOn(file.toString(), "");
          Excerpt second = transcripts.readOn(file.toString(), first.mark());
          assertThat(second.rewritten() && !second.steps().isEmpty()).isFalse();
        });
  }

  private List<Step> stepsOf(String transcript, String agent) throws IOException {
    Excerpt excerpt = transcripts.readOn(write("a.jsonl", transcript), "");
    assertThat(excerpt.agent()).isEqualTo(agent);
    return told(excerpt);
  }

  private static List<Step> told(Excerpt excerpt) {
    return excerpt.steps().stream()
        .filter(step -> !(step instanceof Step.Setting) && !step.equals(new Step.Answer("")))
        .toList();
  }

  private static String said(String text) {
    return "{'type':'user','message':{'content':'" + text + "'}}\n";
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"')).toString();
  }
}
