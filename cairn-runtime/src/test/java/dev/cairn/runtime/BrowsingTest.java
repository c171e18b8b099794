package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.browse.CardPage;
import dev.cairn.domain.browse.EntryQuery;
import dev.cairn.domain.browse.Facet;
import dev.cairn.domain.browse.Milestone;
import dev.cairn.domain.browse.Overlap;
import dev.cairn.domain.browse.QuoteInContext;
import dev.cairn.domain.browse.Relative;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import dev.cairn.ports.result.Rehearsal;
import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looking through a real project's memory, through the port. */
class BrowsingTest {
  private static final String QUOTE = "Do not use a connection pool here";

  @TempDir Path folder;
  private GitFixture git;
  private ProjectMemory memory;

  @BeforeEach
  void open() {
    git = GitFixture.init(folder.resolve("shop"));
    git.write(
            "db.py",
            "import os\n# Do not use a connection\n# pool here, because each worker forks and would share sockets.\nconnect()\n")
        .commit("Connect");
    Projects projects = Cairn.builder().home(folder.resolve("home")).projects();
    projects.init(InitRequest.of(git.dir(), StoreKind.REPO), Progress.NONE);
    memory = projects.open(git.dir());
  }

  @Test
  void aSearchTakesUnfinishedWordsAndCountsEachFacetBesideTheOthers() {
    String old = decide("Cache sessions in Redis", "It is quick");
    decide("Keep money in cents", "Redis has no decimals");
    memory.record(Report.ofGotcha("Redis drops keys").reason("Eviction").build());
    memory.archive(old);

    CardPage page = memory.browse(query("REDI", new EntryQuery.Filter(Facet.STATE, "active")));

    assertThat(page.cards())
        .extracting(card -> card.entry().subject())
        .containsExactly("Redis drops keys", "Keep money in cents");
    assertThat(page.counts().get(Facet.TYPE)).isEqualTo(Map.of("gotcha", 1, "decision", 1));
    assertThat(page.counts().get(Facet.STATE)).containsEntry("archived", 1);
    assertThat(memory.browse(new EntryQuery("", List.of(), 2, 50)).cards()).hasSize(1);
    assertThat(memory.browse(new EntryQuery("", List.of(), 9, 50)).cards()).isEmpty();
  }

  @Test
  void aQuoteIsShownInItsTrackedFileAndInNoOther() throws IOException {
    String id = learn();
    assertThat(memory.dossier(id).quote().orElseThrow())
        .satisfies(it -> assertThat(it.before()).isEqualTo("import os\n# "))
        .satisfies(it -> assertThat(it.after()).endsWith("sockets.\nconnect()"));

    Files.writeString(git.dir().resolve(".env"), "PRIVATE=1\n" + QUOTE + "\n");
    Path stored = git.dir().resolve(".cairn/memory/" + id + ".yaml");
    Files.writeString(stored, Files.readString(stored).replace("db.py", ".env"));

    QuoteInContext quote = memory.dossier(id).quote().orElseThrow();
    assertThat(quote.cite()).startsWith(".env:");
    assertThat(quote.before() + quote.after()).isEmpty();
  }

  @Test
  void anEditOfWhatHasChangedSinceIsRefused() {
    String own = decide("Keep money in cents", "Floats round");
    String users = memory.recorder("user").record(decision("Write British English", "Habit")).id();
    for (String id : List.of(own, users)) {
      String seen = memory.dossier(id).version();
      memory.edit(id, reason("First"), seen);

      assertThatThrownBy(() -> memory.edit(id, reason("Second"), seen))
          .hasMessageContaining("has changed since");
      assertThat(memory.entry(id).entry().reason()).isEqualTo("First");
    }
  }

  @Test
  void aNearDuplicateIsFoundMergedAndTakenBack() {
    String kept = decide("Store money as integer cents", "Floats round");
    decide("Store images on disk", "They are large");
    String twin = decide("Money is stored in cents", "Sums must be exact");
    assertThat(memory.dossier(twin).relatives())
        .extracting(Relative::tie, it -> it.card().entry().id())
        .containsExactly(tuple(Relative.Tie.SIMILAR, kept));
    List<Entry> before = memory.entries().entries();
    assertThatThrownBy(() -> memory.merge(twin, twin)).hasMessageContaining("two different");

    memory.merge(twin, kept);

    assertThat(memory.entry(kept).entry().reason()).isEqualTo("Floats round; Sums must be exact");
    assertThat(memory.dossier(twin).relatives())
        .extracting(Relative::tie, it -> it.card().entry().id())
        .containsExactly(tuple(Relative.Tie.SUCCESSOR, kept));
    memory.undo(List.of(twin));
    assertThat(memory.entries().entries()).isEqualTo(before);
  }

  @Test
  void aRehearsalIsTheRealReplyAndCountsAsNoUse() {
    String id = learn();
    ContextRequest request = new ContextRequest("Add pooling to the worker", List.of("db.py"));

    Rehearsal rehearsal = memory.rehearse(request);

    assertThat(memory.stats().days()).isEmpty();
    assertThat(rehearsal.reply()).isEqualTo(memory.context(request));
    assertThat(rehearsal.overlaps().get(id))
        .containsExactly(
            new Overlap(Overlap.Part.SUBJECT, List.of("pooling")),
            new Overlap(Overlap.Part.REASON, List.of("worker")),
            new Overlap(Overlap.Part.FILES, List.of("db.py")));
  }

  @Test
  void theTimelineHasEventsAndNotTheDayOnWhichAFileWasRead() {
    learn();
    memory.supersede(decide("Use MySQL", "It is known"), decision("Use Postgres", "It has JSON"));

    assertThat(memory.timeline())
        .extracting(it -> it.card().entry().subject(), Milestone::successor)
        .containsExactly(tuple("Use MySQL", "Use Postgres"), tuple("Use Postgres", ""));
  }

  @Test
  void theTimelineTellsACommitOnce() {
    git.write("requirements.txt", "black\n").commit("Format the code");
    git.write("requirements.txt", "ruff\n").commit("Replace black with ruff");
    memory.catchUp();
    assertThat(memory.timeline()).hasSize(1);

    learn("Replace black with ruff", "black");

    assertThat(memory.timeline())
        .extracting(it -> it.card().entry().subject())
        .containsExactly("black");
  }

  @Test
  void theDecisionLogHoldsNothingPrivate() {
    memory.record(
        Report.of(SignalType.DECISION, "Keep money in cents").userSaid("PRIVATE words").build());
    memory.recorder("user").record(decision("PRIVATE habit", "Mine"));
    memory.signal(Report.of(SignalType.USER_CONSTRAINT, "PRIVATE draft").reason("Why").build());
    memory.writeNote(Note.Kind.NOW, "PRIVATE handoff");

    assertThat(memory.decisionLog().json().toMap().toString())
        .contains("Keep money in cents")
        .doesNotContain("PRIVATE", folder.toString());
  }

  private String learn() {
    return learn(QUOTE, "A connection pool");
  }

  private String learn(String quote, String what) {
    String passage =
        memory.toLearn(Material.REPOSITORY, 4_000).passages().stream()
            .filter(it -> it.text().contains(quote))
            .findFirst()
            .orElseThrow()
            .id();
    Submission.Claim claim =
        new Submission.Claim(
            passage,
            quote,
            Submission.Type.REJECTION,
            what,
            "Each worker forks",
            "",
            List.of(),
            List.of("db.py"),
            List.of());
    return memory.learn(new Submission(List.of(), List.of(claim))).written().get(0).id();
  }

  private String decide(String what, String why) {
    return memory.record(decision(what, why)).id();
  }

  private static Report decision(String what, String why) {
    return Report.of(SignalType.DECISION, what).reason(why).build();
  }

  private static EntryQuery query(String words, EntryQuery.Filter... filters) {
    return new EntryQuery(words, List.of(filters), 0, 50);
  }

  private static EntryEdit reason(String text) {
    Optional<String> same = Optional.empty();
    Optional<List<String>> kept = Optional.empty();
    return new EntryEdit(same, Optional.of(text), same, same, kept, kept, kept, kept, kept);
  }
}
