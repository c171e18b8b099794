package dev.cairn.cli.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.handoff.Note;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.SessionSummary;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.SettableClock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sessions that run side by side. */
class ParallelWorkTest {
  private final SettableClock clock = new SettableClock(Instant.now());
  private Sandbox box;
  private GitFixture shop;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    box = new Sandbox(folder);
    shop = box.project("shop", "repo");
    shop.commit("Add the memory");
  }

  @Test
  void twoSessionsInOneCheckoutBothShow() {
    PlayedSession one = PlayedSession.in(box, shop.dir(), "one");
    PlayedSession two = PlayedSession.in(box, shop.dir(), "two");
    one.prompt("Make refunds idempotent");
    two.prompt("Translate the invoices");
    one.edit("refund.js");
    two.edit("invoice.js");
    one.todos(0, "Add the key");
    two.todos(0, "Add French");

    assertThat(PlayedSession.in(box, shop.dir(), "three").start())
        .containsSubsequence("Make refunds idempotent", "refund.js", "Add the key")
        .containsSubsequence("Translate the invoices", "invoice.js", "Add French");
  }

  @Test
  void workInAnotherWorktreeShowsUntilItIsCommittedThere() {
    GitFixture other = shop.worktree(box.root().resolve("invoices"), "french");
    PlayedSession session = PlayedSession.in(box, other.dir(), "one");
    session.prompt("Translate the invoices");
    session.edit("invoice.js");
    session.stop("Done.");
    run("now", "--set", "Next: refunds");

    assertThat(run("boot").out())
        .contains("branch french, in worktree french", "uncommitted: invoice.js");

    other.commit("Translate");

    assertThat(run("boot").out()).doesNotContain("invoice");
  }

  @Test
  void aSessionClosesOnlyTheUnresolvedItemsThatItWasShown() {
    ProjectMemory one = booted(shop.dir());
    ProjectMemory two = booted(shop.dir());
    end(one, "Who owns the ledger?");
    end(two, "Which locales?");
    ProjectMemory elsewhere = booted(shop.worktree(box.root().resolve("tax"), "tax").dir());
    end(elsewhere, "Which rate?");
    assertThat(boot(open(shop.dir()))).contains("ledger?", "Which locales?", "Which rate?");

    end(booted(shop.dir()), "Is it released?");

    assertThat(boot(open(shop.dir())))
        .containsOnlyOnce("Is it released?")
        .contains("Which rate?")
        .doesNotContain("ledger?", "Which locales?");
  }

  @Test
  void aServerIsToldOfANowThatOnlyOthersHaveRead() {
    ProjectMemory one = booted(shop.dir());
    assertThat(one.writeNote(Note.Kind.NOW, "Refunds: started").warnings()).isEmpty();
    assertThat(one.writeNote(Note.Kind.NOW, "Refunds: half done").warnings()).isEmpty();
    booted(shop.dir()).writeNote(Note.Kind.NOW, "Do not touch ledger.sql");
    booted(shop.dir());

    assertThat(one.writeNote(Note.Kind.NOW, "Refunds: done").warnings().toString())
        .contains("Do not touch ledger.sql");
  }

  @Test
  void aCommandIsToldUnlessNowWasReadOrIsCarriedOver() {
    run("now", "--set", "Do not touch ledger.sql");
    assertThat(run("now", "--set", "Refunds").err()).contains("Do not touch ledger.sql");
    assertThat(run("now", "--set", "Refunds\nInvoices").err()).isEmpty();

    run("now");

    assertThat(run("now", "--set", "Taxes").err()).isEmpty();
  }

  private ProjectMemory open(Path folder) {
    return Cairn.builder().environment(box.environment()).clock(clock).open(folder);
  }

  private ProjectMemory booted(Path folder) {
    ProjectMemory memory = open(folder);
    boot(memory);
    return memory;
  }

  private String boot(ProjectMemory memory) {
    clock.advance(Duration.ofMinutes(1));
    return memory.boot(BootRequest.FULL).text();
  }

  private void end(ProjectMemory memory, String unresolved) {
    clock.advance(Duration.ofMinutes(1));
    memory.endSession(new SessionSummary("Ran 3 tests", List.of(), List.of(), List.of(unresolved)));
  }

  private Sandbox.Run run(String... arguments) {
    return box.run(shop.dir(), arguments).succeeded();
  }
}
