package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Records in a compact binary form, for caches. It is no stable format: only the build that wrote
 * the bytes may read them.
 */
public final class RecordCodecs {
  private RecordCodecs() {}

  public static void write(BytesOut out, Entry entry) {
    EntryCodec.write(out, entry);
  }

  public static void write(BytesOut out, StagedEntry staged) {
    write(out.text(staged.id()).text(staged.originSignal()), staged.draft());
    write(out.choice(staged.review()).text(staged.routingReason()), staged.phase());
    out.time(staged.createdAt()).tree(staged.extras());
  }

  public static void write(BytesOut out, Signal signal) {
    write(out.text(signal.id()).choice(signal.ear()), signal.report());
    out.choice(signal.confidence()).time(signal.capturedAt()).tree(signal.extras());
  }

  public static void write(BytesOut out, SessionRecord session) {
    out.text(session.id()).time(session.startedAt()).time(session.endedAt());
    out.text(session.summary()).count(session.signalsCaptured());
    for (TrustLevel level : TrustLevel.values()) {
      out.count(session.routed().getOrDefault(level, 0));
    }
    out.texts(session.domains()).texts(session.decisions()).texts(session.unresolved());
    out.tree(session.extras());
  }

  public static void write(BytesOut out, Config config) {
    TrustPolicy policy = config.policy();
    out.text(config.name()).text(config.created()).texts(config.domains());
    out.texts(policy.autoWrite()).texts(policy.staged()).texts(policy.neverAuto());
    write(out, config.stageOverride());
    out.flag(config.commitViews()).texts(config.hooksOff()).tree(config.extras());
  }

  public static void write(BytesOut out, Stage stage) {
    out.choice(stage.phase()).bits(Double.doubleToLongBits(stage.confidence()));
    out.choice(stage.standing()).count(stage.evidence().size());
    stage.evidence().forEach(evidence -> out.text(evidence.source()).text(evidence.signal()));
    out.texts(stage.guidance()).time(stage.updatedAt()).tree(stage.extras());
  }

  public static void write(BytesOut out, Damage damage) {
    out.text(damage.file()).count(damage.line()).message(damage.cause());
  }

  private static void write(BytesOut out, Report report) {
    out.choice(report.type()).text(report.what()).text(report.domain()).choice(report.scope());
    out.text(report.reason()).texts(report.rejected()).texts(report.revisitWhen());
    out.texts(report.forbid()).texts(report.keywords()).flag(report.gotcha()).text(report.fix());
    out.text(report.userSaid()).texts(report.files()).text(report.commit());
  }

  private static void write(BytesOut out, Optional<Phase> phase) {
    out.flag(phase.isPresent());
    phase.ifPresent(out::choice);
  }

  public static Entry readEntry(BytesIn in) {
    return EntryCodec.read(in);
  }

  public static StagedEntry readStaged(BytesIn in) {
    return new StagedEntry(
        in.text(),
        in.text(),
        readEntry(in),
        in.choice(StagedEntry.Review.values()),
        in.text(),
        phase(in),
        in.time(),
        in.tree());
  }

  public static Signal readSignal(BytesIn in) {
    return new Signal(
        in.text(),
        in.choice(Signal.Ear.values()),
        report(in),
        in.choice(Confidence.values()),
        in.time(),
        in.tree());
  }

  public static SessionRecord readSession(BytesIn in) {
    return new SessionRecord(
        in.text(),
        in.time(),
        in.time(),
        in.text(),
        in.count(),
        routed(in),
        in.texts(),
        in.texts(),
        in.texts(),
        in.tree());
  }

  public static Config readConfig(BytesIn in) {
    return new Config(
        in.text(),
        in.text(),
        in.texts(),
        new TrustPolicy(in.texts(), in.texts(), in.texts()),
        phase(in),
        in.flag(),
        Set.copyOf(in.texts()),
        in.tree());
  }

  public static Stage readStage(BytesIn in) {
    return new Stage(
        in.choice(Phase.values()),
        Double.longBitsToDouble(in.bits()),
        in.choice(Stage.Standing.values()),
        evidence(in),
        in.texts(),
        in.time(),
        in.tree());
  }

  public static Damage readDamage(BytesIn in) {
    return new Damage(in.text(), in.count(), in.message());
  }

  private static Report report(BytesIn in) {
    return new Report(
        in.choice(SignalType.values()),
        in.text(),
        in.text(),
        in.choice(Scope.values()),
        in.text(),
        in.texts(),
        in.texts(),
        in.texts(),
        in.texts(),
        in.flag(),
        in.text(),
        in.text(),
        in.texts(),
        in.text());
  }

  private static Optional<Phase> phase(BytesIn in) {
    return in.flag() ? Optional.of(in.choice(Phase.values())) : Optional.empty();
  }

  private static Map<TrustLevel, Integer> routed(BytesIn in) {
    Map<TrustLevel, Integer> routed = new EnumMap<>(TrustLevel.class);
    for (TrustLevel level : TrustLevel.values()) {
      routed.put(level, in.count());
    }
    return routed;
  }

  private static List<Stage.Evidence> evidence(BytesIn in) {
    List<Stage.Evidence> evidence = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      evidence.add(new Stage.Evidence(in.text(), in.text()));
    }
    return evidence;
  }
}
