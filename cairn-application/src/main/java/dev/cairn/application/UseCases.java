package dev.cairn.application;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.browse.CardPage;
import dev.cairn.domain.browse.EntryQuery;
import dev.cairn.domain.browse.Milestone;
import dev.cairn.domain.browse.TrailSummary;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.export.Export;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.handoff.internal.LogLineQuality;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.knowledge.internal.IdParts;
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
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.PastFile;
import dev.cairn.domain.usage.Stats;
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
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A project's memory, on whatever adapters it is given. Each call goes to one use case. */
public final class UseCases implements ProjectMemory {
  private final Services services;
  private @Nullable UserLayer user;

  public UseCases(ProjectPorts project, SharedPorts shared) {
    services = new Services(project, shared);
  }

  @Override
  public ContextReply context(ContextRequest request) {
    return services.recall.context(requireNonNull(request, "request"));
  }

  @Override
  public PlanReply plan(String task) {
    return services.recall.plan(requireNonNull(task, "task"));
  }

  @Override
  public FindResult find(String words) {
    return services.recall.find(requireNonNull(words, "words"));
  }

  @Override
  public CheckReport check(ChangeScope scope) {
    return services.usage.checked(scope, services.checks.check(requireNonNull(scope, "scope")));
  }

  @Override
  public SignalResult signal(Report report) {
    return services.routing.routeOne(
        requireNonNull(report, "report"), /* commanded= */ false, Optional.empty());
  }

  @Override
  public List<SignalResult> signalAll(List<Report> reports) {
    return services.routing.route(
        requireNonNull(reports, "reports"), /* commanded= */ false, Optional.empty());
  }

  @Override
  public SignalResult signalInPlaceOf(String supersededId, Report report) {
    return services.routing.routeOne(
        requireNonNull(report, "report"),
        /* commanded= */ false,
        Optional.of(ids().whole(requireNonNull(supersededId, "supersededId"))));
  }

  @Override
  public SignalResult record(Report report) {
    return services.routing.routeOne(
        requireNonNull(report, "report"), /* commanded= */ true, Optional.empty());
  }

  @Override
  public SignalResult supersede(String supersededId, Report report) {
    return services.routing.routeOne(
        requireNonNull(report, "report"),
        /* commanded= */ true,
        Optional.of(ids().whole(requireNonNull(supersededId, "supersededId"))));
  }

  @Override
  public SessionResult endSession(SessionSummary summary) {
    return services.sessions.endSession(requireNonNull(summary, "summary"));
  }

  @Override
  public Boot boot(BootRequest request) {
    Boot boot = services.handoff.boot(requireNonNull(request, "request"));
    if (request.catchUp()) {
      services.evidence.catchUp();
    }
    return boot;
  }

  @Override
  public HookReply hook(String sessionId, HookEvent event) {
    return hook(AgentSession.withId(requireNonNull(sessionId, "sessionId")), event);
  }

  @Override
  public HookReply hook(AgentSession session, HookEvent event) {
    return services.hooks.answer(
        requireNonNull(session, "session"), requireNonNull(event, "event"), /* heard= */ true);
  }

  @Override
  public boolean isCold() {
    return services.hooks.isCold();
  }

  @Override
  public void warmUp() {
    services.hooks.warmUp();
  }

  @Override
  public List<PastFile> pastSessions() {
    return services.past.find();
  }

  @Override
  public Receipt takeIn(List<PastFile> files) {
    return services.past.takeIn(requireNonNull(files, "files"));
  }

  @Override
  public Receipt forgetSessions() {
    return services.trails.forget();
  }

  @Override
  public Wrap wrap() {
    return services.handoff.wrap();
  }

  @Override
  public NoteResult note(Note.Kind kind) {
    return services.handoff.note(requireNonNull(kind, "kind"));
  }

  @Override
  public NoteResult previousNote(Note.Kind kind) {
    return services.handoff.previousNote(requireNonNull(kind, "kind"));
  }

  @Override
  public Receipt writeNote(Note.Kind kind, String text) {
    return services.handoff.write(requireNonNull(kind, "kind"), requireNonNull(text, "text"));
  }

  @Override
  public Receipt log(String text) {
    LogLineQuality.refuseEmptyTalk(requireNonNull(text, "text"));
    return log(text, false);
  }

  @Override
  public Receipt log(String text, boolean force) {
    return services.handoff.log(requireNonNull(text, "text"), force);
  }

  @Override
  public ReviewQueue reviewQueue() {
    return services.below.shelf().readUser().isEmpty()
        ? services.review.queue()
        : user().after(services.review.queue());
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
    return services.entries.list(
        services.below.shelf().readUser().isEmpty() ? List.of() : user().retired());
  }

  @Override
  public EntryTable entries(EntryFilter filter) {
    return services.entries.table(entries(), requireNonNull(filter, "filter"), ids().shortForms());
  }

  @Override
  public EntryResult entry(String id) {
    String whole = whole(id);
    return services.entries.knows(whole)
        ? services.entries.show(whole)
        : onEntry(whole, EntryService::show);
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
    return services.review.merge(requireNonNull(id, "id"), requireNonNull(intoId, "intoId"));
  }

  @Override
  public CardPage browse(EntryQuery query) {
    return services.browsing.browse(requireNonNull(query, "query"));
  }

  @Override
  public Dossier dossier(String id) {
    return UserLayer.holds(requireNonNull(id, "id"))
        ? user().dossier(id)
        : services.browsing.dossier(id);
  }

  @Override
  public List<Milestone> timeline() {
    return services.browsing.timeline();
  }

  @Override
  public Rehearsal rehearse(ContextRequest request) {
    return services.browsing.rehearse(requireNonNull(request, "request"));
  }

  @Override
  public List<TrailSummary> trails() {
    return services.browsing.trails();
  }

  @Override
  public DecisionLog decisionLog() {
    services.feeds.catchUpIfReadable();
    return services.browsing.decisionLog();
  }

  @Override
  public String revision() {
    return services.browsing.revision();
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
    return services.entries.export(requireNonNull(format, "format"));
  }

  @Override
  public Layers layers() {
    return new LayerService(services.entries.memory(), services.below);
  }

  @Override
  public StageResult stage() {
    return services.review.stage();
  }

  @Override
  public StageResult confirmStage(Optional<Phase> phase) {
    return services.review.confirmStage(requireNonNull(phase, "phase"));
  }

  @Override
  public StatusReport status() {
    return services.diagnosis.status();
  }

  @Override
  public void served(JsonForm reply) {
    services.usage.served(requireNonNull(reply, "reply"));
  }

  @Override
  public Stats stats() {
    return services.usage.stats();
  }

  @Override
  public DoctorReport doctor(boolean fix) {
    return services.diagnosis.doctor(fix);
  }

  @Override
  public ScanResult scan(Progress progress) {
    return services.scans.scan(requireNonNull(progress, "progress"));
  }

  @Override
  public ImportReport importDecisionRecords(String folder) {
    return services.imports.decisionRecords(requireNonNull(folder, "folder"));
  }

  @Override
  public Reading toLearn(Material material, int budget) {
    return services.learning.next(requireNonNull(material, "material"), budget);
  }

  @Override
  public Learned learn(Submission submission) {
    return services.learning.submit(requireNonNull(submission, "submission"));
  }

  @Override
  public LearningRun learnWith(Distiller model, LearningPlan plan) {
    return services.learning.run(requireNonNull(model, "model"), requireNonNull(plan, "plan"));
  }

  @Override
  public void catchUp() {
    services.feeds.catchUp();
    services.evidence.current();
  }

  private synchronized UserLayer user() {
    if (user == null) {
      user =
          UserLayer.beside(
              services.routing, services.entries, services.below.shelf().editUser().store());
    }
    return user;
  }

  private IdParts ids() {
    IdParts own = new IdParts(services.entries.memory().read());
    return services.below.shelf().readUser().isEmpty()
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
        : call.apply(services.entries, id);
  }

  private ReviewResult rule(
      List<String> ids, BiFunction<ReviewService, List<String>, ReviewResult> verdict) {
    List<String> users = Lists.filter(requireNonNull(ids, "ids"), UserLayer::holds);
    ReviewResult own = verdict.apply(services.review, Lists.filter(ids, id -> !users.contains(id)));
    return users.isEmpty() ? own : user().after(own, users, verdict);
  }
}
