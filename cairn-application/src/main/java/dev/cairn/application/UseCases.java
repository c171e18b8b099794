package dev.cairn.application;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.aging.internal.AgingRules;
import dev.cairn.domain.browse.CardPage;
import dev.cairn.domain.browse.EntryQuery;
import dev.cairn.domain.browse.Milestone;
import dev.cairn.domain.browse.TrailSummary;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.evidence.internal.EvidenceFeed;
import dev.cairn.domain.export.Export;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.handoff.internal.LogLineQuality;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.hook.internal.WatchedPrograms;
import dev.cairn.domain.knowledge.internal.IdParts;
import dev.cairn.domain.knowledge.internal.lesson.GitFeed;
import dev.cairn.domain.knowledge.internal.lesson.LessonFeed;
import dev.cairn.domain.knowledge.internal.lesson.SourceFeed;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.learning.Distiller;
import dev.cairn.domain.learning.Learned;
import dev.cairn.domain.learning.LearningPlan;
import dev.cairn.domain.learning.LearningRun;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.internal.Recall;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.internal.CachedNotes;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.PastFile;
import dev.cairn.domain.usage.Stats;
import dev.cairn.domain.usage.internal.UsageLog;
import dev.cairn.domain.view.internal.Views;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.Layers;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Recorder;
import dev.cairn.ports.SessionSummary;
import dev.cairn.ports.result.DecisionLog;
import dev.cairn.ports.result.DoctorReport;
import dev.cairn.ports.result.Dossier;
import dev.cairn.ports.result.EntryList;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.EntryResults;
import dev.cairn.ports.result.EntryTable;
import dev.cairn.ports.result.FindResult;
import dev.cairn.ports.result.NoteResult;
import dev.cairn.ports.result.Receipt;
import dev.cairn.ports.result.Rehearsal;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.ports.result.ReviewResult;
import dev.cairn.ports.result.ScanResult;
import dev.cairn.ports.result.SessionResult;
import dev.cairn.ports.result.SignalResult;
import dev.cairn.ports.result.StageResult;
import dev.cairn.ports.result.StatusReport;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A project's memory, on whatever adapters it is given. Each call goes to one use case. */
public final class UseCases implements ProjectMemory {
  private final LessonFeeds feeds;
  private final EvidenceFeed evidence;
  private final RecallService recall;
  private final CheckService checks;
  private final ReportService routing;
  private final SessionService sessions;
  private final HandoffService handoff;
  private final HookService hooks;
  private final TrailService trails;
  private final PastService past;
  private final ReviewService review;
  private final EntryService entries;
  private final BrowsingService browsing;
  private final DiagnosisService diagnosis;
  private final ScanService scans;
  private final ImportService imports;
  private final LearningService learning;
  private final UsageService usage;
  private final LayersBelow below;
  private @Nullable UserLayer user;

  public UseCases(ProjectPorts project, SharedPorts shared) {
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

  @Override
  public ContextReply context(ContextRequest request) {
    return recall.context(requireNonNull(request, "request"));
  }

  @Override
  public PlanReply plan(String task) {
    return recall.plan(requireNonNull(task, "task"));
  }

  @Override
  public FindResult find(String words) {
    return recall.find(requireNonNull(words, "words"));
  }

  @Override
  public CheckReport check(ChangeScope scope) {
    return usage.checked(scope, checks.check(requireNonNull(scope, "scope")));
  }

  @Override
  public SignalResult signal(Report report) {
    return routing
        .route(List.of(requireNonNull(report, "report")), /* commanded= */ false, Optional.empty())
        .get(0);
  }

  @Override
  public List<SignalResult> signalAll(List<Report> reports) {
    return routing.route(
        requireNonNull(reports, "reports"), /* commanded= */ false, Optional.empty());
  }

  @Override
  public SignalResult signalInPlaceOf(String supersededId, Report report) {
    return routing
        .route(
            List.of(requireNonNull(report, "report")),
            /* commanded= */ false,
            Optional.of(ids().whole(requireNonNull(supersededId, "supersededId"))))
        .get(0);
  }

  @Override
  public SignalResult record(Report report) {
    return routing
        .route(List.of(requireNonNull(report, "report")), /* commanded= */ true, Optional.empty())
        .get(0);
  }

  @Override
  public SignalResult supersede(String supersededId, Report report) {
    return routing
        .route(
            List.of(requireNonNull(report, "report")),
            /* commanded= */ true,
            Optional.of(ids().whole(requireNonNull(supersededId, "supersededId"))))
        .get(0);
  }

  @Override
  public SessionResult endSession(SessionSummary summary) {
    return sessions.endSession(requireNonNull(summary, "summary"));
  }

  @Override
  public Boot boot(BootRequest request) {
    Boot boot = handoff.boot(requireNonNull(request, "request"));
    if (request.catchUp()) {
      evidence.catchUp();
    }
    return boot;
  }

  @Override
  public HookReply hook(String sessionId, HookEvent event) {
    return hook(AgentSession.withId(requireNonNull(sessionId, "sessionId")), event);
  }

  @Override
  public HookReply hook(AgentSession session, HookEvent event) {
    return hooks.answer(
        requireNonNull(session, "session"), requireNonNull(event, "event"), /* heard= */ true);
  }

  @Override
  public boolean isCold() {
    return hooks.isCold();
  }

  @Override
  public void warmUp() {
    hooks.warmUp();
  }

  @Override
  public List<PastFile> pastSessions() {
    return past.find();
  }

  @Override
  public Receipt takeIn(List<PastFile> files) {
    return past.takeIn(requireNonNull(files, "files"));
  }

  @Override
  public Receipt forgetSessions() {
    return trails.forget();
  }

  @Override
  public Wrap wrap() {
    return handoff.wrap();
  }

  @Override
  public NoteResult note(Note.Kind kind) {
    return handoff.note(requireNonNull(kind, "kind"));
  }

  @Override
  public NoteResult previousNote(Note.Kind kind) {
    return handoff.previousNote(requireNonNull(kind, "kind"));
  }

  @Override
  public Receipt writeNote(Note.Kind kind, String text) {
    return handoff.write(requireNonNull(kind, "kind"), requireNonNull(text, "text"));
  }

  @Override
  public Receipt log(String text) {
    LogLineQuality.refuseEmptyTalk(requireNonNull(text, "text"));
    return log(text, false);
  }

  @Override
  public Receipt log(String text, boolean force) {
    return handoff.log(requireNonNull(text, "text"), force);
  }

  @Override
  public ReviewQueue reviewQueue() {
    return below.shelf().readUser().isEmpty() ? review.queue() : user().after(review.queue());
  }

  @Override
  public ReviewResult accept(List<String> ids) {
    return rule(whole(ids, ids()::wholeInReview), ReviewService::accept);
  }

  @Override
  public ReviewResult reject(List<String> ids) {
    return rule(whole(ids, ids()::wholeInReview), ReviewService::reject);
  }

  @Override
  public ReviewResult undo(List<String> ids) {
    return rule(ids, (service, own) -> service.rulings().undo(own));
  }

  @Override
  public EntryList entries() {
    return entries.list(below.shelf().readUser().isEmpty() ? List.of() : user().retired());
  }

  @Override
  public EntryTable entries(EntryFilter filter) {
    return entries.table(entries(), requireNonNull(filter, "filter"), ids().shortForms());
  }

  @Override
  public EntryResult entry(String id) {
    String whole = whole(id);
    return entries.knows(whole) ? entries.show(whole) : onEntry(whole, EntryService::show);
  }

  @Override
  public EntryResult edit(String id, EntryEdit edit) {
    requireNonNull(edit, "edit");
    return onEntry(whole(id), (service, own) -> service.edit(own, edit, Optional.empty()));
  }

  @Override
  public EntryResult edit(String id, EntryEdit edit, String version) {
    requireNonNull(edit, "edit");
    requireNonNull(version, "version");
    return onEntry(whole(id), (service, own) -> service.edit(own, edit, Optional.of(version)));
  }

  @Override
  public ReviewResult merge(String id, String intoId) {
    return review.merge(requireNonNull(id, "id"), requireNonNull(intoId, "intoId"));
  }

  @Override
  public CardPage browse(EntryQuery query) {
    return browsing.browse(requireNonNull(query, "query"));
  }

  @Override
  public Dossier dossier(String id) {
    return UserLayer.holds(requireNonNull(id, "id")) ? user().dossier(id) : browsing.dossier(id);
  }

  @Override
  public List<Milestone> timeline() {
    return browsing.timeline();
  }

  @Override
  public Rehearsal rehearse(ContextRequest request) {
    return browsing.rehearse(requireNonNull(request, "request"));
  }

  @Override
  public List<TrailSummary> trails() {
    return browsing.trails();
  }

  @Override
  public DecisionLog decisionLog() {
    feeds.catchUpIfReadable();
    return browsing.decisionLog();
  }

  @Override
  public String revision() {
    return browsing.revision();
  }

  @Override
  public EntryResult confirm(String id) {
    return onEntry(whole(id), EntryService::confirm);
  }

  @Override
  public EntryResults confirmAll(List<String> ids) {
    return onEntries(ids, EntryService::confirm);
  }

  @Override
  public EntryResult archive(String id) {
    return archive(id, "");
  }

  @Override
  public EntryResult archive(String id, String reason) {
    requireNonNull(reason, "reason");
    return onEntry(whole(id), (service, own) -> service.archive(own, reason));
  }

  @Override
  public EntryResults archiveAll(List<String> ids, String reason) {
    requireNonNull(reason, "reason");
    return onEntries(ids, (service, own) -> service.archive(own, reason));
  }

  @Override
  public EntryResult restore(String id) {
    return onEntry(whole(id), EntryService::restore);
  }

  @Override
  public EntryResults restoreAll(List<String> ids) {
    return onEntries(ids, EntryService::restore);
  }

  @Override
  public Recorder recorder(String layer) {
    return switch (requireNonNull(layer, "layer")) {
      case LayerPin.PROJECT -> this;
      case LayerPin.USER -> user();
      default ->
          throw CairnException.refused(
              Message.of(
                  "Reports go to the layer project or user. To share an entry, use `cairn memory promote ID --to NAME`."));
    };
  }

  @Override
  public Export export(Export.Format format) {
    return entries.export(requireNonNull(format, "format"));
  }

  @Override
  public Layers layers() {
    return new LayerService(entries.memory(), below);
  }

  @Override
  public StageResult stage() {
    return review.stage();
  }

  @Override
  public StageResult confirmStage(Optional<Phase> phase) {
    return review.confirmStage(requireNonNull(phase, "phase"));
  }

  @Override
  public StatusReport status() {
    return diagnosis.status();
  }

  @Override
  public void served(JsonForm reply) {
    usage.served(requireNonNull(reply, "reply"));
  }

  @Override
  public Stats stats() {
    return usage.stats();
  }

  @Override
  public DoctorReport doctor(boolean fix) {
    return diagnosis.doctor(fix);
  }

  @Override
  public ScanResult scan(Progress progress) {
    return scans.scan(requireNonNull(progress, "progress"));
  }

  @Override
  public ImportReport importDecisionRecords(String folder) {
    return imports.decisionRecords(requireNonNull(folder, "folder"));
  }

  @Override
  public Reading toLearn(Material material, int budget) {
    return learning.next(requireNonNull(material, "material"), budget);
  }

  @Override
  public Learned learn(Submission submission) {
    return learning.submit(requireNonNull(submission, "submission"));
  }

  @Override
  public LearningRun learnWith(Distiller model, LearningPlan plan) {
    return learning.run(requireNonNull(model, "model"), requireNonNull(plan, "plan"));
  }

  @Override
  public void catchUp() {
    feeds.catchUp();
    evidence.current();
  }

  private synchronized UserLayer user() {
    if (user == null) {
      user = UserLayer.beside(routing, entries, below.shelf().editUser().store());
    }
    return user;
  }

  private IdParts ids() {
    IdParts own = new IdParts(entries.memory().read());
    return below.shelf().readUser().isEmpty()
        ? own
        : own.and(LayerPin.USER, user().entries().memory().read());
  }

  private String whole(String id) {
    return ids().whole(requireNonNull(id, "id"));
  }

  private static List<String> whole(List<String> ids, UnaryOperator<String> whole) {
    return requireNonNull(ids, "ids").stream().map(whole).distinct().toList();
  }

  private EntryResults onEntries(
      List<String> ids, BiFunction<EntryService, String, EntryResult> call) {
    List<String> whole = whole(ids, ids()::whole);
    whole.forEach(id -> onEntry(id, EntryService::showUnlessDraft));
    return new EntryResults(Lists.map(whole, id -> onEntry(id, call)));
  }

  private EntryResult onEntry(String id, BiFunction<EntryService, String, EntryResult> call) {
    return UserLayer.holds(requireNonNull(id, "id"))
        ? user().onEntry(id, call)
        : call.apply(entries, id);
  }

  private ReviewResult rule(
      List<String> ids, BiFunction<ReviewService, List<String>, ReviewResult> verdict) {
    List<String> users = Lists.filter(requireNonNull(ids, "ids"), UserLayer::holds);
    ReviewResult own = verdict.apply(review, Lists.filter(ids, id -> !users.contains(id)));
    return users.isEmpty() ? own : user().after(own, users, verdict);
  }
}
