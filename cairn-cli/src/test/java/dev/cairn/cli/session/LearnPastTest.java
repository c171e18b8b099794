package dev.cairn.cli.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code learn --past}, on invented files of the hosts. They are written with single quotes. */
class LearnPastTest {
  private Sandbox box;
  private GitFixture repository;
  private Path shop;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    box = new Sandbox(folder);
    repository = box.project("web-shop", "repo");
    shop = repository.dir();
  }

  @Test
  void readsEachHostsTranscriptsAndSaysSoFirst() throws NoSuchAlgorithmException {
    claude(shop, "Typed to Claude");
    codex(shop, "cli", "Typed to Codex");
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(shop.toString().getBytes(UTF_8));
    write(
        ".gemini/tmp/web-shop/chats/session-1.jsonl",
        "{'projectHash':'"
            + HexFormat.of().formatHex(hash)
            + "'}\n{'type':'user','content':'Typed to Gemini'}");
    write(
        ".cursor/projects/" + dashed(shop).substring(1) + "/agent-transcripts/a/a.jsonl",
        "{'role':'user','message':{'content':'<user_query>Typed to Cursor</user_query>'}}");
    write(".copilot/session-state/a/workspace.yaml", "id: a\ncwd: " + shop + "\n");
    write(
        ".copilot/session-state/a/events.jsonl",
        "{'type':'user.message','data':{'content':'Typed to Copilot'}}");

    Sandbox.Run run = learn();

    assertThat(run.err())
        .containsSubsequence(
            "Claude Code", ".claude", "Transcripts: 1", "Gemini", "5 new passages");
    assertThat(texts(run)).hasSize(5).allMatch(text -> text.startsWith("Typed to"));
    assertThat(learn().err()).contains("0 new passages");
    assertThat(box.run(shop, "boot").out()).doesNotContain("Typed to");
  }

  @Test
  void readsThisProjectsAloneInAllItsFolders() {
    repository.commit("Add the memory");
    claude(shop.resolve("src"), "In a subfolder");
    claude(repository.worktree(box.root().resolve("tax"), "tax").dir(), "In another worktree");
    claude(box.root().resolve("web/shop"), "Of a project whose folder is spelled alike");
    claude(box.root().resolve("web-shop-2"), "Of a neighbouring project");
    claude(GitFixture.init(shop.resolve("vendor/lib")).dir(), "Of a repository inside");
    codex(box.root(), "cli", "Of the folder above");
    codex(shop, "exec", "Written by a script");
    write(".gemini/tmp/other/chats/session-1.jsonl", "{'type':'user','content':'Of any project'}");
    write(".claude/projects/" + dashed(shop) + "/memory/note.md", "Of the one spelled alike");

    assertThat(texts(learn())).containsExactlyInAnyOrder("In a subfolder", "In another worktree");
  }

  @Test
  void leavesOutWhatWasSaidWhileASessionStoodInAnotherProject() {
    Path other = box.project("bank", "repo").dir();
    String file = ".claude/projects/" + dashed(shop) + "/moving.jsonl";
    String prompt = "{'type':'user','cwd':'%s','message':{'content':'%s'}}\n";
    write(file, prompt.formatted(inJson(shop), "Never use Varnish"));
    write(file, prompt.formatted(inJson(other), "Never use Oracle"));

    assertThat(texts(learn())).containsExactly("Never use Varnish");

    String event =
        "{'hook_event_name':'Stop','session_id':'moving','cwd':'%s','transcript_path':'%s'}"
            .formatted(inJson(other), inJson(box.root().resolve("home").resolve(file)));
    box.pipe(event.replace('\'', '"'), other, "hook").succeeded();
    assertThat(texts(box.run(other, "learn", "--from", "sessions", "--json")))
        .containsExactly("Never use Oracle");
  }

  @Test
  void cutsAHostsMemoryNotesIntoPassages() {
    String memory = ".claude/projects/" + dashed(shop) + "/memory/";
    write(memory + "MEMORY.md", "# Index\n- [Tests](tests.md) - how to test\n");
    write(memory + "me.md", "---\nmetadata:\n  type: user\n---\nThe user is new to Java.\n");
    write(
        memory + "tests.md",
        "---\ntype: feedback\n---\nTests need a real database.\n\n## Deploys\nLog in with password=hunter2Secret first.\n");

    Sandbox.Run run = learn();

    assertThat(texts(run))
        .containsExactlyInAnyOrder(
            "Tests need a real database.",
            "Log in with password=[REDACTED] first. [[under: Deploys]]");
    assertThat(run.json().findValuesAsString("source")).containsOnly("host-memory");
  }

  @Test
  void aRuleOfMonthsAgoCountsAtOnce() {
    claude(shop, "Never use Varnish");
    learn();

    assertThat(PlayedSession.in(box, shop, "one").prompt("Add Varnish"))
        .contains("\"Never use Varnish\" (2025-03-14)");
  }

  @Test
  void saysSoIfThereIsNothing() {
    assertThat(learn().err()).contains("No agent has");
  }

  private void claude(Path folder, String prompt) {
    write(
        ".claude/projects/" + dashed(folder) + "/" + prompt.length() + ".jsonl",
        "{'type':'user','timestamp':'2025-03-14T09:30:00Z','cwd':'%s','message':{'content':'%s'}}"
            .formatted(inJson(folder), prompt));
  }

  private void codex(Path folder, String source, String prompt) {
    write(
        ".codex/sessions/2025/03/14/rollout-" + prompt.length() + source + ".jsonl",
        """
        {'type':'session_meta','payload':{'cwd':'%s','source':'%s'}}
        {'type':'response_item','payload':{'type':'message','role':'user','content':[{'text':'%s'}]}}
        """
            .formatted(inJson(folder), source, prompt));
  }

  private void write(String inHome, String text) {
    PlayedSession.append(box.root().resolve("home").resolve(inHome), text.replace('\'', '"'));
  }

  private Sandbox.Run learn() {
    return box.run(shop, "learn", "--past", "--json").succeeded();
  }

  private static List<String> texts(Sandbox.Run run) {
    return run.json().findValuesAsString("text");
  }

  private static String inJson(Path folder) {
    return folder.toString().replace("\\", "\\\\");
  }

  private static String dashed(Path folder) {
    return folder.toString().replaceAll("[^A-Za-z0-9]", "-");
  }
}
