package dev.cairn.application;

import dev.cairn.domain.aging.internal.AgingRules;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.evidence.internal.EvidenceFeed;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.hook.internal.WatchedPrograms;
import dev.cairn.domain.knowledge.internal.lesson.GitFeed;
import dev.cairn.domain.knowledge.internal.lesson.LessonFeed;
import dev.cairn.domain.knowledge.internal.lesson.SourceFeed;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.internal.Recall;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.internal.CachedNotes;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.usage.internal.UsageLog;
import dev.cairn.domain.view.internal.Views;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The services of one project, each handed what it needs. */
final class Services {
  final LessonFeeds feeds;
  final EvidenceFeed evidence;
  final RecallService recall;
  final CheckService checks;
  final ReportService routing;
  final SessionService sessions;
  final HandoffService handoff;
  final HookService hooks;
  final TrailService trails;
  final PastService past;
  final ReviewService review;
  final EntryService entries;
  final BrowsingService browsing;
  final DiagnosisService diagnosis;
  final ScanService scans;
  final ImportService imports;
  final LearningService learning;
  final UsageService usage;
  final LayersBelow below;

  Services(ProjectPorts project, SharedPorts shared) {
    Clock clock = Clock.tick(shared.clock(), Duration.ofMillis(1)); // what the stores keep
    Language language = shared.language();
    TokenCounter tokens = shared.tokens();
    ProjectLocation location = project.location();
    Checkout checkout = project.checkout();
    Cache cache = project.cache();

    HistoryMiner miner = new HistoryMiner(project.history(), cache);
    GitFeed git =
        new GitFeed(
            miner, project.historyIsCheckedOut() ? Optional.of(checkout) : Optional.empty(), cache);
    List<LessonFeed> others =
        Lists.map(project.sources(), source -> new SourceFeed(source, checkout, cache));
    feeds = new LessonFeeds(git, Lists.concat(List.<LessonFeed>of(git), others));
    CachedNotes notes = new CachedNotes(cache);
    ViewKeeper views =
        new ViewKeeper(project.memory(), new Views(tokens, language), language, notes);
    KnowledgeBase known =
        new KnowledgeBase(location, checkout, git, new AgingRules(checkout, cache, clock), views);
    below = new LayersBelow(project.shelf(), project.layers());
    MemoryTransactions memory =
        new MemoryTransactions(
            project.memory(),
            below,
            project.worktreeKeep(),
            cache,
            feeds,
            saved -> {
              new WatchedPrograms(cache, clock.instant()).forget();
              views.refresh(known.knowledge(saved));
            });
    Ranker ranker = project.ranker().orElseGet(() -> new LexicalRanker(shared.stemmer(), cache));
    evidence = new EvidenceFeed(checkout, miner, project.passageReaders(), cache, ranker::prepare);
    RememberedIds served = RememberedIds.served(cache);
    RememberedIds written = RememberedIds.written(cache);
    Supplier<ChangeCheck> changeCheck =
        () -> new ChangeCheck(project.changes().get(), cache, checkout::dependencies);

    Recall replies = new Recall(ranker, shared.stemmer(), tokens, language);
    SessionLessons lessons =
        new SessionLessons(
            project.sessions(), project.readingLog(), known, shared.stemmer(), language, clock);
    past = new PastService(project.sessions(), location, clock);
    recall =
        new RecallService(
            replies, memory, known, evidence, lessons, location, project.handoff(), served);
    checks =
        new CheckService(
            memory,
            feeds,
            known,
            location,
            project.changes(),
            project.storeVersions(),
            changeCheck);
    routing =
        new ReportService(memory, location, checkout, served, written, clock, shared.entropy());
    LastReading reading = new LastReading(notes);
    trails = new TrailService(project.sessions(), lessons, location, checkout, reading, clock);
    sessions =
        new SessionService(
            memory, project.handoff(), location, trails, written, clock, shared.entropy());
    RecentSessions recent = new RecentSessions(project.sessions(), lessons, location, clock);
    handoff =
        new HandoffService(
            project.handoff(),
            memory,
            feeds,
            known,
            location,
            checkout,
            recent,
            reading,
            language,
            clock);
    usage =
        new UsageService(
            new UsageLog(project.sessions().usage(), clock), memory, known, tokens, language);
    hooks =
        new HookService(
            memory,
            known,
            recall,
            handoff,
            trails,
            usage,
            changeCheck,
            cache,
            tokens,
            language,
            clock);
    Rulings rulings = new Rulings(memory);
    review = new ReviewService(memory, rulings, checkout, clock);
    entries = new EntryService(memory, rulings, known, location, checkout, clock);
    browsing = new BrowsingService(memory, known, evidence, recall, project, shared);
    diagnosis =
        new DiagnosisService(
            memory, feeds, known, location, project.handoff(), project.changes(), tokens, clock);
    scans = new ScanService(memory, feeds, evidence, known);
    imports = new ImportService(memory, project.decisionRecords(), project.checkout(), clock);
    learning =
        new LearningService(
            memory,
            () -> {
              feeds.catchUpIfReadable();
              return evidence.current();
            },
            lessons,
            project.readingLog(),
            routing,
            location,
            checkout,
            tokens);
  }
}
