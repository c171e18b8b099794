package dev.cairn.sources.adr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.adr.Imported;
import dev.cairn.domain.adr.Imported.Change;
import dev.cairn.domain.adr.Imported.State;
import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.adr.internal.ImportPlan;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.internal.Acceptance;
import dev.cairn.testkit.InMemoryMemoryStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records on disk, through the planner, into a store. */
class ImportTest {

  private static final List<String> STATUSES =
      List.of("accepted", "proposed", "rejected", "deprecated", "superseded");

  @TempDir Path dir;
  private InMemoryMemoryStore store = new InMemoryMemoryStore();
  private Instant now = Instant.parse("2026-05-04T10:00:00Z");

  @Test
  void eachStatusHasItsPlaceAndASecondImportWritesNothing() throws IOException {
    for (String status : STATUSES) {
      write(status + ".md", "Be " + status, status, "it is lean");
    }

    assertThat(run().records())
        .extracting(Imported::subject, Imported::state, Imported::change)
        .containsExactly(
            tuple("Be accepted", State.DECISION, Change.ADDED),
            tuple("Be deprecated", State.RETIRED, Change.ADDED),
            tuple("Be proposed", State.STAGED, Change.ADDED),
            tuple("Be rejected", State.REJECTION, Change.ADDED),
            tuple("Be superseded", State.RETIRED, Change.ADDED));
    assertThat(store.read().entries()).hasSize(4).allMatch(entry -> entry.origin() == Origin.ADR);
    assertThat(store.read().entries().get(0).source().refs().get(0).id())
        .contains("adr/accepted.md");
    String revision = store.read().revision();
    assertThat(run().count(Change.UNCHANGED)).isEqualTo(5);
    assertThat(store.read().revision()).isEqualTo(revision);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          superseded by [Outbox](./0002-outbox.html#decision) > accepted
          superseded by ADR-2                                 > accepted
          accepted                                            > accepted; supersedes ADR-0001
          accepted                                            > accepted. Supersedes [1](../adr/0001-cron.md)
          """)
  void aReplacedRecordAndItsSuccessorNameEachOther(String old, String next) throws IOException {
    write("0001-cron.md", "Cron", old, "it is there");
    write("0002-outbox.md", "Outbox", next, "it loses nothing");

    List<String> ids = run().records().stream().map(Imported::id).toList();

    assertThat(store.read().entries())
        .extracting(
            Entry::status,
            entry -> entry.relations().related(),
            entry -> entry.relations().supersedes())
        .containsExactlyInAnyOrder(
            tuple(Status.SUPERSEDED, List.of(ids.get(1)), List.of()),
            tuple(Status.ACTIVE, List.of(), List.of(ids.get(0))));
    assertThat(run().count(Change.UNCHANGED)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "proposed; supersedes ADR-1",
        "accepted; supersedes the timer of ADR-1",
        "accepted; supersedes ADR-1 in part",
        "accepted; keeps parts of ADR-1\nSupersedes: 0001"
      })
  void aProposalOrAPartialChangeRetiresNothing(String status) throws IOException {
    write("0001-cron.md", "Cron", "accepted", "it is there");
    write("0002-outbox.md", "Outbox", status, "it loses nothing");

    assertThat(run().records().get(0).state()).isEqualTo(State.DECISION);
  }

  @Test
  void aNumberThatIsUsedTwiceIsReportedAndNamesNeitherRecord() throws IOException {
    write("0006-kafka.md", "Kafka", "accepted", "it scales");
    write("006-redis.md", "Redis", "accepted", "it is fast");
    write("0007-nats.md", "NATS", "accepted; supersedes ADR-6", "it is small");
    write("2024-01-02-a.md", "Tabs", "accepted", "they are short");
    write("2024-01-03-b.md", "Semicolons", "accepted", "they are safe");

    ImportReport report = run();

    assertThat(report.count(State.DECISION)).isEqualTo(5);
    assertThat(report.records().stream().flatMap(record -> record.notes().stream()))
        .map(Object::toString)
        .containsExactly("0006-kafka.md has the same number.");
  }

  @Test
  void aFolderGivesItsRecordsTheirStatus() throws IOException {
    Files.createDirectories(dir.resolve("adr/rejected"));
    Files.writeString(dir.resolve("adr/rejected/1.md"), "# Tabs\n## Decision\nUse tabs.");

    assertThat(run().records()).extracting(Imported::state).containsExactly(State.REJECTION);
  }

  @Test
  void anEntryWhoseFileIsNoRecordAnyMoreIsReported() throws IOException {
    String id = imported().id();
    Files.writeString(dir.resolve("adr/1.md"), "# {title}\n## Decision\n{what}");

    assertThat(run().warnings()).singleElement().asString().contains("adr/1.md", "archive " + id);
  }

  /** The entry is as release 0.1.0 made it of this record: in force, and of the import's day. */
  @Test
  void whatAnEarlierReaderGotWrongIsPutRight() throws IOException {
    Files.createDirectories(dir.resolve("adr"));
    Files.writeString(
        dir.resolve("adr/1.md"),
        "# Couch\n* State: Rejected\n## Changelog\n- 2021-03-04\n## Decision\nCarts go to Couch.");
    Ref record = new Ref(Ref.Type.MANUAL, "adr:adr/1.md@accepted-b2ap530o");
    save(
        Entry.builder("mem_couch", EntryType.DECISION, "Couch", now)
            .origin(Origin.ADR)
            .source(new Source(Source.Kind.MANUAL, List.of(record), "", now))
            .build());

    run();

    assertThat(only())
        .extracting(Entry::id, Entry::rejectsSubject, Entry::createdAt)
        .containsExactly("mem_couch", true, Instant.parse("2021-03-04T00:00:00Z"));
  }

  @Test
  void aChangedRecordUpdatesItsEntryAndKeepsWhatAPersonAdded() throws IOException {
    Entry first = imported();
    save(
        first.toBuilder()
            .domain("build")
            .summary("By hand")
            .forbid(List.of("path:pom.xml"))
            .build());
    run();
    assertThat(only().summary()).isEqualTo("By hand");

    write("1.md", "Builds", "accepted", "it is fast");
    assertThat(run().count(Change.UPDATED)).isOne();
    assertThat(only())
        .extracting(Entry::id, Entry::subject, Entry::reason, Entry::domain, Entry::forbid)
        .containsExactly(first.id(), "Builds", "it is fast.", "build", List.of("path:pom.xml"));
  }

  @Test
  void aRenamedRecordKeepsItsEntryAndAnotherWithItsTitleDoesNotTakeIt() throws IOException {
    String id = imported().id();
    Files.move(dir.resolve("adr/1.md"), dir.resolve("adr/2.md"));
    assertThat(run().warnings()).isEmpty();
    assertThat(only().id()).isEqualTo(id);

    write("0.md", "Build tool", "superseded", "it was there");
    run();
    assertThat(store.read().entries())
        .hasSize(2)
        .filteredOn(Entry::isActive)
        .extracting(Entry::id)
        .containsExactly(id);
  }

  @Test
  void twoRecordsWithOneTitleStayTwoEntries() throws IOException {
    write("1.md", "Builds", "accepted", "it is lean");
    write("2.md", "Builds", "accepted", "it is fast");
    run();

    assertThat(Duplicates.joined(store.read().entries()))
        .extracting(Entry::subject)
        .containsExactlyInAnyOrder("Builds", "Builds (2.md)");
  }

  @Test
  void aDeletedRecordIsReportedAndItsEntryKept() throws IOException {
    String id = imported().id();
    Files.delete(dir.resolve("adr/1.md"));

    assertThat(run().warnings().toString()).contains("adr/1.md is gone", "memory archive " + id);
    assertThat(only().isActive()).isTrue();
  }

  @Test
  void whatAPersonArchivedStaysArchived() throws IOException {
    save(Lifecycle.withStatus(imported(), Status.ARCHIVED, now));
    for (String status : List.of("accepted", "deprecated", "proposed", "accepted", "rejected")) {
      write("1.md", "Build tool", status, "it is " + status);
      run();
      assertThat(only().status()).isEqualTo(Status.ARCHIVED);
      assertThat(store.read().pending()).isEmpty();
    }
  }

  @Test
  void aConfirmedEntryChangesOnlyThroughReview() throws IOException {
    Entry confirmed = Lifecycle.confirmed(imported(), now);
    save(confirmed);
    write("1.md", "Build tool", "accepted", "it is fast");
    assertThat(run().count(State.STAGED)).isOne();
    assertThat(only()).isEqualTo(confirmed);

    accept();
    assertThat(run().count(Change.UNCHANGED)).isOne();
    assertThat(store.read().entries())
        .filteredOn(Entry::isActive)
        .extracting(Entry::reason)
        .containsExactly("it is fast.");

    write("1.md", "Build tool", "deprecated", "it is fast");
    Imported outcome = run().records().get(0);
    assertThat(outcome.state()).isEqualTo(State.DECISION);
    assertThat(outcome.notes().toString()).contains("memory archive " + outcome.id());
  }

  @Test
  void aProposalLeavesTheQueueOnceTheTeamAcceptsIt() throws IOException {
    write("1.md", "Build tool", "proposed", "it is lean");
    run();
    write("1.md", "Build tool", "accepted", "it is lean");
    run();

    assertThat(store.read().pending()).isEmpty();
    assertThat(only().isActive()).isTrue();
  }

  @Test
  void aProposalThatAPersonDeletedDoesNotComeBack() throws IOException {
    write("1.md", "Build tool", "proposed", "it is lean");
    run();
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(store.read().pending().get(0).with(StagedEntry.Review.REJECTED));
    }
    write("1.md", "Build tool", "proposed", "it is really lean");

    assertThat(run().count(Change.UNCHANGED)).isOne();
    assertThat(store.read().pending()).isEmpty();
  }

  @Test
  void aRecordThatContradictsMemoryWaitsForReview() throws IOException {
    save(Entry.builder("mem_no", EntryType.REJECTION, "Gradle", now).build());
    write("1.md", "Build tool", "accepted", "it is lean");

    assertThat(run().records().get(0).notes().toString()).contains("contradicts mem_no");
    assertThat(store.read().pending()).hasSize(1);
    assertThat(only().id()).isEqualTo("mem_no");
  }

  @Test
  void aRecordThatAnAcceptedOneSupersedesIsNotServed() throws IOException {
    write("1.md", "Old", "accepted", "it was lean");
    write("2.md", "New", "accepted; supersedes [1](./1.md)", "it is lean");

    assertThat(run().records())
        .extracting(Imported::state)
        .containsExactly(State.RETIRED, State.DECISION);
  }

  @Test
  void secretsAreRedactedAndTextIsBounded() throws IOException {
    String key = "AKIA" + "Q7X2M4B6Z1C3V5N8";
    write(key + ".md", "Sign with " + key, "accepted", "x ".repeat(230) + key + " y".repeat(9000));

    assertThat(run().records().get(0).notes().toString()).contains("redacted");
    assertThat(only().toString()).doesNotContainIgnoringCase("AKIA").hasSizeLessThan(2000);
    assertThat(run().count(Change.UNCHANGED)).isOne();
  }

  @Test
  void twoBranchesMakeTheSameEntry() throws IOException {
    Entry first = imported();
    store = new InMemoryMemoryStore();
    now = now.plus(Duration.ofDays(40));

    assertThat(imported()).isEqualTo(first);
  }

  @Test
  void anImportCutAnywhereIsCompletedByTheNext() throws IOException {
    Random random = new Random(5);
    for (int round = 0; round < 150; round++) {
      String status = STATUSES.get(random.nextInt(STATUSES.size()));
      String reason = "of reason " + random.nextInt(2);
      write("1.md", "Build tool", status, reason);
      ImportPlan cut = plan();
      try (MemoryStore.Writer writer = store.lock()) {
        cut.entries().stream().filter(unused -> random.nextBoolean()).forEach(writer::save);
        cut.staged().stream().filter(unused -> random.nextBoolean()).forEach(writer::save);
      }
      run();

      Memory memory = store.read();
      assertThat(memory.entries()).hasSizeLessThan(2);
      assertThat(memory.pending()).hasSize(status.equals("proposed") ? 1 : 0);
      assertThat(memory.entries().stream().filter(Entry::isActive).map(Entry::type).toList())
          .isEqualTo(
              switch (status) {
                case "accepted" -> List.of(EntryType.DECISION);
                case "rejected" -> List.of(EntryType.REJECTION);
                default -> List.of();
              });
      assertThat(run().count(Change.UNCHANGED)).isOne();
    }
  }

  private void write(String name, String title, String status, String reason) throws IOException {
    Files.createDirectories(dir.resolve("adr"));
    Files.writeString(
        dir.resolve("adr").resolve(name),
        """
        # %s
        * Status: %s
        * Date: 2024-01-02
        ## Considered Options
        * Gradle
        * Maven
        ## Decision Outcome
        Chosen option: "Gradle", because %s.
        """
            .formatted(title, status, reason));
  }

  private Entry imported() throws IOException {
    write("1.md", "Build tool", "accepted", "it is lean");
    run();
    return only();
  }

  private ImportPlan plan() {
    DecisionRecords records = new DecisionRecordFiles(dir);
    now = now.plusSeconds(1);
    return ImportPlan.of(records.read("adr"), records::exists, store.read(), now);
  }

  private ImportReport run() {
    ImportPlan plan = plan();
    try (MemoryStore.Writer writer = store.lock()) {
      writer.saveAll(plan.entries());
      plan.staged().forEach(writer::save);
    }
    return plan.report();
  }

  private void accept() {
    StagedEntry item = store.read().pending().get(0);
    Acceptance acceptance =
        Acceptance.of(item.draft(), store.read().entries(), store.read().entries(), now);
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(acceptance.entry());
      writer.saveAll(acceptance.superseded());
      writer.save(item.with(StagedEntry.Review.ACCEPTED));
    }
  }

  private void save(Entry entry) {
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(entry);
    }
  }

  private Entry only() {
    assertThat(store.read().entries()).hasSize(1);
    return store.read().entries().get(0);
  }
}
