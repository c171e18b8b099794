package dev.cairn.application;

import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.handoff.internal.LogLineQuality;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.stage.Phase;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.SessionSummary;
import dev.cairn.ports.result.DoctorReport;
import dev.cairn.ports.result.EntryList;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.FindResult;
import dev.cairn.ports.result.NoteResult;
import dev.cairn.ports.result.Receipt;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.ports.result.ReviewResult;
import dev.cairn.ports.result.ScanResult;
import dev.cairn.ports.result.SessionResult;
import dev.cairn.ports.result.SignalResult;
import dev.cairn.ports.result.StageResult;
import dev.cairn.ports.result.StatusReport;
import java.util.List;
import java.util.Optional;

/** A project's memory, on whatever adapters it is given. Each call goes to one use case. */
public final class UseCases implements ProjectMemory {
  private final Workbench bench;
  private final RecallService recalling;

  public UseCases(ProjectPorts project, Toolkit toolkit) {
    bench = Workbench.of(project, toolkit);
    recalling = new RecallService(bench);
  }

  @Override
  public ContextReply context(ContextRequest request) {
    return recalling.context(request);
  }

  @Override
  public PlanReply plan(String task) {
    return recalling.plan(task);
  }

  @Override
  public FindResult find(String words) {
    return recalling.find(words);
  }

  @Override
  public CheckReport check(ChangeScope scope) {
    return new CheckService(bench).check(scope);
  }

  @Override
  public SignalResult signal(Report report) {
    return new ReportService(bench).signal(report, Optional.empty());
  }

  @Override
  public SignalResult signalInPlaceOf(String supersededId, Report report) {
    return new ReportService(bench).signal(report, Optional.of(supersededId));
  }

  @Override
  public SignalResult record(Report report) {
    return new ReportService(bench).record(report, Optional.empty());
  }

  @Override
  public SignalResult supersede(String supersededId, Report report) {
    return new ReportService(bench).record(report, Optional.of(supersededId));
  }

  @Override
  public SessionResult endSession(SessionSummary summary) {
    return new ReportService(bench).endSession(summary);
  }

  @Override
  public Boot boot(BootRequest request) {
    return new HandoffService(bench).boot(request);
  }

  @Override
  public HookReply hook(String sessionId, HookEvent event) {
    return new HookService(bench, recalling).answer(sessionId, event);
  }

  @Override
  public Wrap wrap() {
    return new HandoffService(bench).wrap();
  }

  @Override
  public NoteResult note(Note.Kind kind) {
    return new HandoffService(bench).note(kind);
  }

  @Override
  public NoteResult previousNote(Note.Kind kind) {
    return new HandoffService(bench).previousNote(kind);
  }

  @Override
  public Receipt writeNote(Note.Kind kind, String text) {
    return new HandoffService(bench).write(kind, text);
  }

  @Override
  public Receipt log(String text) {
    LogLineQuality.refuseEmptyTalk(text);
    return log(text, false);
  }

  @Override
  public Receipt log(String text, boolean force) {
    return new HandoffService(bench).log(text, force);
  }

  @Override
  public ReviewQueue reviewQueue() {
    return new ReviewService(bench).queue();
  }

  @Override
  public ReviewResult accept(List<String> ids) {
    return new ReviewService(bench).accept(ids);
  }

  @Override
  public ReviewResult reject(List<String> ids) {
    return new ReviewService(bench).reject(ids);
  }

  @Override
  public EntryList entries() {
    return new EntryService(bench).list();
  }

  @Override
  public EntryResult entry(String id) {
    return new EntryService(bench).show(id);
  }

  @Override
  public EntryResult edit(String id, EntryEdit edit) {
    return new EntryService(bench).edit(id, edit);
  }

  @Override
  public EntryResult confirm(String id) {
    return new EntryService(bench).confirm(id);
  }

  @Override
  public EntryResult archive(String id) {
    return new EntryService(bench).setStatus(id, Status.ARCHIVED);
  }

  @Override
  public EntryResult restore(String id) {
    return new EntryService(bench).setStatus(id, Status.ACTIVE);
  }

  @Override
  public StageResult stage() {
    return new ReviewService(bench).stage();
  }

  @Override
  public StageResult confirmStage(Optional<Phase> phase) {
    return new ReviewService(bench).confirmStage(phase);
  }

  @Override
  public StatusReport status() {
    return new DiagnosisService(bench).status();
  }

  @Override
  public DoctorReport doctor(boolean fix) {
    return new DiagnosisService(bench).doctor(fix);
  }

  @Override
  public ScanResult scan(Progress progress) {
    return new ScanService(bench).scan(progress);
  }

  @Override
  public ImportReport importDecisionRecords(String folder) {
    return new ImportService(bench).decisionRecords(folder);
  }

  @Override
  public void catchUp() {
    bench.lessons().catchUp();
  }
}
