package dev.cairn.ports;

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
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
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
import dev.cairn.domain.trail.PastFile;
import dev.cairn.domain.usage.Stats;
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

/**
 * All that one project remembers. It is safe for threads, holds nothing open, and sees changes to
 * the files at once. Call it; do not implement it, because releases may add methods.
 *
 * <p>Every failure is a {@link dev.cairn.domain.CairnException}. A null argument is a {@link
 * NullPointerException} that names it. Refused input writes nothing, and a write that returns is on
 * disk. Paths may be absolute, or relative to the project's folder. Any part of an id that no other
 * id has stands for it.
 */
public interface ProjectMemory extends Recorder {

  /** The few entries that bear on a task, within a token budget. It never waits for a scan. */
  ContextReply context(ContextRequest request);

  /** The constraints on a task, and the direction that past decisions point to. */
  PlanReply plan(String task);

  /** Searches entries of every status, the log, NOW, STATE and what sessions left unresolved. */
  FindResult find(String words);

  /** Holds a change against what the project knows. */
  CheckReport check(ChangeScope scope);

  /** Hands a report to the Trust Router. */
  @Override
  SignalResult signal(Report report);

  /**
   * Hands reports to the Trust Router in order, and writes them under one lock. If one is refused,
   * none is written. The results are in the same order.
   */
  List<SignalResult> signalAll(List<Report> reports);

  /**
   * Like {@link #signal}, for a change of mind. Unlike {@link #supersede} it waits for review if it
   * contradicts the old entry, or if the policy would not write it at once.
   */
  @Override
  SignalResult signalInPlaceOf(String supersededId, Report report);

  /**
   * Records a decision or a gotcha on its author's word: it is written at once, unless a hard rule
   * or the policy asks for review.
   */
  @Override
  SignalResult record(Report report);

  /** Like {@link #record}, in place of the entry with the id {@code supersededId}. */
  @Override
  SignalResult supersede(String supersededId, Report report);

  /**
   * Writes a session record, adds the summary to the log, and stages what was seen often enough.
   */
  SessionResult endSession(SessionSummary summary);

  /** Where work stopped, and what to stay away from. */
  Boot boot(BootRequest request);

  /**
   * What to tell an agent, unasked, at a moment of its session. It never waits for a scan.
   *
   * @param sessionId no entry is given to it twice until compaction; empty if there is none
   */
  HookReply hook(String sessionId, HookEvent event);

  /** The same for a session of which more is known, so that its trail says more. */
  HookReply hook(AgentSession session, HookEvent event);

  /** Whether hooks miss the lessons from Git, because no command has mined them here yet. */
  boolean isCold();

  /** Fills the caches, for which a hook has no time. It changes no entry. */
  void warmUp();

  /** The transcripts and memory notes that the hosts on this machine have of this project. */
  List<PastFile> pastSessions();

  /** Makes private passages of some of those, to be learned from. Doing it again adds none. */
  Receipt takeIn(List<PastFile> files);

  /** Erases the trails, and all else that was kept in private of the project's sessions. */
  Receipt forgetSessions();

  /** The checklist for leaving a handoff, with what has changed since the last one. */
  Wrap wrap();

  NoteResult note(Note.Kind kind);

  NoteResult previousNote(Note.Kind kind);

  /** Replaces NOW or STATE, and keeps the earlier version. */
  Receipt writeNote(Note.Kind kind, String text);

  /** Adds a line to the log, for a caller that has no way to force it. Empty talk is refused. */
  Receipt log(String text);

  /** Adds a line to the log. Empty talk is refused unless it is forced. */
  Receipt log(String text, boolean force);

  ReviewQueue reviewQueue();

  /**
   * Accepts staged items as confirmed entries, on a person's word. The id of an entry in conflict
   * keeps that entry and supersedes those that oppose it.
   */
  ReviewResult accept(List<String> ids);

  /** Deletes staged items for good. The id of an entry in conflict archives that entry. */
  ReviewResult reject(List<String> ids);

  /**
   * Takes back the last {@link #accept}, {@link #reject}, {@link #confirm}, {@link #archive} or
   * {@link #restore} of each id that was made through this object, the latest first. It stops with
   * a refusal at one whose records have changed since.
   *
   * @param ids whole ids, as the results of those calls gave them
   */
  ReviewResult undo(List<String> ids);

  EntryList entries();

  /** Those that pass a filter, and which of them are stale. */
  EntryTable entries(EntryFilter filter);

  /** An entry, a lesson from Git that is only in the cache, or a candidate. */
  EntryResult entry(String id);

  /** Corrects an entry or a staged item. */
  EntryResult edit(String id, EntryEdit edit);

  /** The same, refused unless the entry still has the {@link Dossier#version} that was seen. */
  EntryResult edit(String id, EntryEdit edit, String version);

  /**
   * Adds what a staged item or an entry says to another entry, which takes its place. {@link #undo}
   * takes that back.
   */
  ReviewResult merge(String id, String intoId);

  /** The entries and lessons of every layer and status that a query matches. */
  CardPage browse(EntryQuery query);

  /** An entry or a staged item, with its quote in context and the entries that bear on it. */
  Dossier dossier(String id);

  /** What the project chose, tried and dropped, oldest first. */
  List<Milestone> timeline();

  /** What {@link #context} would reply, and why. It does not count as telling an agent. */
  Rehearsal rehearse(ContextRequest request);

  /** The latest sessions, newest first. */
  List<TrailSummary> trails();

  /** What may be published. */
  DecisionLog decisionLog();

  /** A value that changes whenever an entry, a staged item or a lesson does. */
  String revision();

  /** Marks an entry as one that a person vouches for, which arms its rules. */
  EntryResult confirm(String id);

  /** Confirms several entries, or none if an id names no entry. */
  EntryResults confirmAll(List<String> ids);

  EntryResult archive(String id);

  /** Archives an entry, and notes why in its history. */
  EntryResult archive(String id, String reason);

  /** Archives several entries, or none if an id names no entry. The reason may be empty. */
  EntryResults archiveAll(List<String> ids, String reason);

  /** Makes an archived or superseded entry active again. */
  EntryResult restore(String id);

  /** Restores several entries, or none if an id names no entry. */
  EntryResults restoreAll(List<String> ids);

  /** Where reports for a layer go: {@code user}, or {@code project}, which is this. */
  Recorder recorder(String layer);

  Layers layers();

  /** The active entries of the project and its shared layers, as documents. It writes nothing. */
  Export export(Export.Format format);

  StageResult stage();

  /** Confirms a phase on a person's word, or the present one when none is given. */
  StageResult confirmStage(Optional<Phase> phase);

  StatusReport status();

  /** Counts a result as given to an agent. Hooks and checks count their entries by themselves. */
  void served(JsonForm reply);

  /** What was told, warned of and denied on this machine, and the entries that need a look. */
  Stats stats();

  /** Looks for problems, after repairing those that lose nothing if {@code fix} is set. */
  DoctorReport doctor(boolean fix);

  /**
   * Reads the history and the other sources, writes their lessons to the store, and retires those
   * that no longer hold.
   */
  ScanResult scan(Progress progress);

  /**
   * Makes an entry of each decision record below a folder, or updates the one made before.
   *
   * @param folder absolute, or relative to the project's folder
   */
  ImportReport importDecisionRecords(String folder);

  /**
   * The next passages for a model to distil, of about {@code budget} tokens. It changes nothing.
   */
  Reading toLearn(Material material, int budget);

  /**
   * Hands each entry whose quote is in its passage to the Trust Router, and notes what was read.
   */
  Learned learn(Submission submission);

  /**
   * Repeats {@link #toLearn} and {@link #learn} until all is read or the plan's limit is reached.
   */
  LearningRun learnWith(Distiller model, LearningPlan plan);

  /** Reads what is new in the history and the other sources, into the cache alone. */
  void catchUp();
}
