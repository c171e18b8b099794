package dev.cairn.mcp;

import static dev.cairn.mcp.ServerProcess.JSON;
import static dev.cairn.mcp.ServerProcess.request;
import static dev.cairn.mcp.ServerProcess.textOf;
import static dev.cairn.mcp.ServerProcess.toolCall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import dev.cairn.ports.result.Receipt;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Faults that a real project cannot be made to have on demand. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CairnServerTest {

  private static final Map<String, String> LOG = Map.of("kind", "log", "text", "Ran 3 tests");

  private final ProjectMemory memory = mock();
  private PrintStream requests;
  private BufferedReader replies;
  private Thread server;

  @BeforeEach
  void serve() throws IOException {
    Projects projects = mock();
    when(projects.language()).thenReturn(Language.ENGLISH);
    when(projects.open(any())).thenReturn(memory);
    when(memory.log("Ran 3 tests")).thenReturn(new Receipt(Message.verbatim("Logged"), List.of()));
    Pipe input = Pipe.open();
    Pipe output = Pipe.open();
    requests =
        new PrintStream(Channels.newOutputStream(input.sink()), true, StandardCharsets.UTF_8);
    replies = new BufferedReader(Channels.newReader(output.source(), StandardCharsets.UTF_8));
    server =
        new Thread(
            () ->
                new CairnServer(projects, Map.of(), Path.of("shop"))
                    .serve(
                        Channels.newInputStream(input.source()),
                        Channels.newOutputStream(output.sink()),
                        new PrintStream(OutputStream.nullOutputStream())));
    server.start();
    requests.println(request(0, "initialize", Map.of("protocolVersion", "2025-06-18")));
    replies.readLine();
  }

  @AfterEach
  void endOfInputEndsTheServer() throws InterruptedException {
    requests.close();
    server.join();
  }

  @Test
  void aScanThatNeverEndsDelaysNoReply() throws Exception {
    CountDownLatch scanning = new CountDownLatch(1);
    doAnswer(
            call -> {
              scanning.countDown();
              new CountDownLatch(1).await();
              return null;
            })
        .when(memory)
        .catchUp();

    assertThat(call("cairn_note", LOG)).contains("Logged");
    scanning.await();
    assertThat(call("cairn_note", LOG)).contains("Logged");
  }

  @Test
  void anUnexpectedFailureEndsOnlyItsCall() throws IOException {
    when(memory.status())
        .thenThrow(new IllegalStateException("a bug"))
        .thenThrow(new OutOfMemoryError());

    assertThat(call("cairn_status", Map.of())).startsWith("INTERNAL").contains("a bug");
    assertThat(call("cairn_status", Map.of())).startsWith("INTERNAL");
    assertThat(call("cairn_note", LOG)).contains("Logged");
  }

  @Test
  void valuesMayComeAsTheirJsonText() throws IOException {
    when(memory.context(any())).thenThrow(CairnException.refused(Message.verbatim("asked")));

    call("cairn_context", Map.of("task", "[1]", "files", "[\"a.ts\", \"b.ts\"]", "budget", "300"));
    call("cairn_context", Map.of("files", "[id]/page.ts"));

    verify(memory).context(new ContextRequest("[1]", List.of("a.ts", "b.ts"), 300));
    verify(memory).context(new ContextRequest("", List.of("[id]/page.ts"), 800));
  }

  private String call(String tool, Map<String, ?> arguments) throws IOException {
    requests.println(toolCall(1, tool, arguments));
    return textOf(JSON.readTree(replies.readLine()));
  }
}
