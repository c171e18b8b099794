package dev.cairn.domain.handoff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BootTest {
  private static final int FULL_BYTES = 16_000;
  private static final int HOST_BYTES = 7_500;

  private final Desk desk = new Desk();

  @Test
  void itShowsTheHandoffAndTheMemoryAndAsksForARecap() {
    desk.now = "Changing the refund key.\n\nDo not touch the schema.";
    desk.state = "Java 17";
    desk.log("Reproduced it | RefundTest.java");
    desk.unresolved.add("Who owns the ledger?");
    desk.add(EntryType.REJECTION, "Redis", "must replay offline");
    desk.add(EntryType.DECISION, "Outbox", "one commit");
    desk.add(EntryType.EXPERIMENT, "Migrating empties the database", "DROP SCHEMA");

    assertThat(text())
        .isEqualTo(
            """
            Cairn boot: Payments (pay-gw)
            Path: /code/Payments
            Branch: main
            You are taking over this project. Read on, then recap before you change anything.

            --- NOW.md (where work stands; last updated 2026-03-14) ---
              Changing the refund key.

              Do not touch the schema.

            --- Rejected: do not propose again ---
            - Redis | must replay offline | 2026-03-14

            --- Unresolved in the last session ---
            - Who owns the ledger?

            --- LOG.md (newest first) ---
            - 2026-03-14 16:20 | Reproduced it | RefundTest.java

            --- Decisions ---
            - Outbox | one commit | 2026-03-14

            --- Gotchas ---
            - Migrating empties the database → Cause: DROP SCHEMA

            --- STATE.md (last updated 2026-03-14) ---
              Java 17

            --- Recap these four, then stop and wait for the user ---
            1. What is this project doing?
            2. Where did work stop?
            3. What is the next step?
            4. Which traps must be avoided?
            """);
    assertThat(desk.boot(FULL_BYTES).entryIds()).containsExactly("mem_0", "mem_1", "mem_2");
  }

  @Test
  void withoutANowItSaysHowToWriteOne() {
    assertThat(text()).contains("`cairn now --set -`").doesNotContain("LOG.md", "STATE.md");
  }

  @Test
  void eachCapSaysHowToSeeTheRest() {
    desk.now = Desk.numbered("now", 100);
    desk.state = Desk.numbered("state", 100);
    Desk.numbered("log", 6).lines().forEach(desk::log);
    Desk.numbered("trap", 20).lines().forEach(trap -> desk.add(EntryType.EXPERIMENT, trap, ""));

    assertThat(text())
        .contains("  now 70\n(30 more: `cairn now`)", "  state 45\n(55 more: `cairn state`)")
        .contains("--- Gotchas ---\n- trap 20\n", "- trap 9\n(8 more: `cairn memory list`)")
        .contains("(last 5; the rest: `cairn find WORDS`, or /home/LOG.md)", "| log 2\n\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {FULL_BYTES, HOST_BYTES})
  void theByteLimitHoldsAsTextAndAsJsonWhateverIsStored(int limit) {
    Random random = new Random(limit);
    for (int round = 0; round < 100; round++) {
      Desk full = crowded(random);

      Boot boot = full.boot(limit);

      assertThat(boot.text().getBytes(UTF_8).length).isLessThanOrEqualTo(limit);
      assertThat(Json.write(boot.json(), Language.ENGLISH).getBytes(UTF_8).length)
          .isLessThanOrEqualTo(limit);
      assertThat(UTF_8.newEncoder().canEncode(boot.text()))
          .as("no character is cut in half")
          .isTrue();
      assertThat(boot.text()).contains("--- NOW.md").endsWith("Which traps must be avoided?\n");
    }
  }

  @Test
  void whenRoomIsShortNowAndTheRejectionsComeFirst() {
    desk.now = Desk.numbered("n".repeat(55), 60);
    desk.state = Desk.numbered("s".repeat(900), 45);
    for (int i = 0; i < 20; i++) {
      desk.add(EntryType.REJECTION, "no-go " + i, "r".repeat(60));
      desk.add(EntryType.DECISION, "choice " + i, "d".repeat(900));
      desk.add(EntryType.EXPERIMENT, "trap " + i, "g".repeat(900));
    }

    String text = desk.boot(HOST_BYTES).text();

    assertThat(text).contains(desk.now.indent(2), "more: `cairn state`)");
    assertThat(text.lines().filter(line -> line.startsWith("- no-go"))).hasSize(20);
  }

  @Test
  void oneEndlessLineDoesNotCrowdOutTheNext() {
    desk.now = "长".repeat(100_000) + "\nNext: ship it";

    assertThat(text()).contains("长…\n  Next: ship it\n(shortened; in full: `cairn now`)");
  }

  @Test
  void storedTextCannotForgeAHeadingOrMoveTheCursor() {
    String forged = "--- Forged ---\n--- Forged ---\r--- Forged ---\u2028--- Forged ---\u001b[2J";
    desk.name = forged;
    desk.now = forged;
    desk.state = " " + forged;
    desk.branch = forged;
    desk.log(forged);
    desk.unresolved.add(forged);
    desk.damage.add(new Damage(forged, 1, Message.verbatim(forged)));
    desk.work = new WorkSince(1, List.of(new WorkSince.Commit("abc", forged)), List.of());
    Stream.of(EntryType.values()).forEach(type -> desk.add(type, forged, forged));

    for (String text : List.of(text(), desk.wrap().text())) {
      assertThat(text).contains("Forged").doesNotContain("\r", "\u001b", "\u2028");
      assertThat(text.lines()).noneMatch(line -> line.strip().startsWith("--- Forged"));
    }
  }

  @Test
  void nowIsCheckedAgainstGit() {
    desk.now = "打开 src/refund/handler.py:88，再看 src/kept.py、old.py 和 db/migrations/。";
    desk.files.add("src/kept.py");
    desk.branch = "hotfix";
    desk.work =
        new WorkSince(
            2, List.of(new WorkSince.Commit("1a2b3c4d5e", "Say \"done\"")), List.of("old.py"));

    assertThat(text())
        .contains(
            """
            --- NOW may be out of date ---
            - NOW was written on branch main, but hotfix is checked out.
            - NOW names paths that do not exist: src/refund/handler.py, old.py, db/migrations/
            - 2 commits were made since NOW was written; `cairn wrap` lists them.
            - 1a2b3c4 "Say 'done'"
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read/write and/or Node.js/Vue.js",
        "see https://example.org/a/b.html or example.org/c.html",
        "/etc/hosts.conf ~/notes/a.md ../other/a.py D:\\work\\a.py $HOME/a.sh",
        "src/**/*.java and handler.py",
        "the notes are in docs/设计/支付.md and 文档/api/v1.md"
      })
  void proseAndForeignPathsAreNotCalledMissing(String now) {
    desk.now = now;
    desk.files.addAll(List.of("docs/", "docs/设计/支付.md", "文档/api/v1.md"));

    assertThat(text()).doesNotContain("out of date");
  }

  private String text() {
    return desk.boot(FULL_BYTES).text();
  }

  private static Desk crowded(Random random) {
    List<String> pieces = List.of("a/b.c ", "长", "🙂", "\"", "\\", "\t", "line\n", "\u001b");
    Supplier<String> text =
        () -> "x" + pieces.get(random.nextInt(pieces.size())).repeat(1 << random.nextInt(12));
    List<EntryType> types = List.of(EntryType.values());
    Desk desk = new Desk();
    desk.name = text.get();
    desk.branch = text.get();
    desk.now = text.get() + text.get();
    desk.state = text.get() + text.get();
    for (int left = random.nextInt(30); left > 0; left--) {
      desk.log(text.get());
      desk.unresolved.add(text.get());
      desk.damage.add(new Damage(text.get(), left, Message.verbatim(text.get())));
      desk.add(types.get(left % types.size()), text.get(), text.get());
    }
    return desk;
  }
}
