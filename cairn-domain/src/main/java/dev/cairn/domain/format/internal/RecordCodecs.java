package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.ConfigFormat;
import dev.cairn.domain.format.SessionFormat;
import dev.cairn.domain.format.SignalFormat;
import dev.cairn.domain.format.StageFormat;
import dev.cairn.domain.format.StagedFormat;
import dev.cairn.domain.format.UnreadKey;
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
 * The codec of each kind of record. The bytes are no stable format: only the build that wrote them
 * may read them. These are classes because every start would have to link thirty lambdas.
 */
public final class RecordCodecs {
  public static final RecordCodec<Config> CONFIG =
      new RecordCodec<>() {
        @Override
        public String idOf(Config config) {
          return "config";
        }

        @Override
        public Config fromTree(Map<String, ?> tree, String fallbackId) {
          return ConfigFormat.read(tree);
        }

        @Override
        public List<UnreadKey> unreadKeys(Map<String, ?> tree) {
          return UnreadKey.inConfig(tree);
        }

        @Override
        public Map<String, ?> toTree(Config config) {
          return ConfigFormat.write(config).toMap();
        }

        @Override
        public void write(BytesOut out, Config config) {
          TrustPolicy policy = config.policy();
          out.text(config.name()).text(config.created()).texts(config.domains());
          out.texts(policy.autoWrite()).texts(policy.staged()).texts(policy.neverAuto());
          writePhase(out, config.stageOverride());
          out.flag(config.commitViews()).texts(config.hooksOff()).tree(config.extras());
        }

        @Override
        public Config read(BytesIn in) {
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
      };

  public static final RecordCodec<Stage> STAGE =
      new RecordCodec<>() {
        @Override
        public String idOf(Stage stage) {
          return "state";
        }

        @Override
        public Stage fromTree(Map<String, ?> tree, String fallbackId) {
          return StageFormat.read(tree);
        }

        @Override
        public List<UnreadKey> unreadKeys(Map<String, ?> tree) {
          return UnreadKey.inStage(tree);
        }

        @Override
        public Map<String, ?> toTree(Stage stage) {
          return StageFormat.write(stage).toMap();
        }

        @Override
        public void write(BytesOut out, Stage stage) {
          out.choice(stage.phase()).bits(Double.doubleToLongBits(stage.confidence()));
          out.choice(stage.standing()).count(stage.evidence().size());
          stage.evidence().forEach(evidence -> out.text(evidence.source()).text(evidence.signal()));
          out.texts(stage.guidance()).time(stage.updatedAt()).tree(stage.extras());
        }

        @Override
        public Stage read(BytesIn in) {
          return new Stage(
              in.choice(Phase.values()),
              Double.longBitsToDouble(in.bits()),
              in.choice(Stage.Standing.values()),
              evidence(in),
              in.texts(),
              in.time(),
              in.tree());
        }
      };

  public static final RecordCodec<Entry> ENTRY = new EntryCodec();

  public static final RecordCodec<StagedEntry> STAGED =
      new RecordCodec<>() {
        @Override
        public String idOf(StagedEntry staged) {
          return staged.id();
        }

        @Override
        public StagedEntry fromTree(Map<String, ?> tree, String fallbackId) {
          return StagedFormat.read(tree, fallbackId);
        }

        @Override
        public List<UnreadKey> unreadKeys(Map<String, ?> tree) {
          return UnreadKey.inStaged(tree);
        }

        @Override
        public Map<String, ?> toTree(StagedEntry staged) {
          return StagedFormat.write(staged).toMap();
        }

        @Override
        public void write(BytesOut out, StagedEntry staged) {
          ENTRY.write(out.text(staged.id()).text(staged.originSignal()), staged.draft());
          writePhase(out.choice(staged.review()).text(staged.routingReason()), staged.phase());
          out.time(staged.createdAt()).tree(staged.extras());
        }

        @Override
        public StagedEntry read(BytesIn in) {
          return new StagedEntry(
              in.text(),
              in.text(),
              ENTRY.read(in),
              in.choice(StagedEntry.Review.values()),
              in.text(),
              phase(in),
              in.time(),
              in.tree());
        }
      };

  public static final RecordCodec<Signal> SIGNAL =
      new RecordCodec<>() {
        @Override
        public String idOf(Signal signal) {
          return signal.id();
        }

        @Override
        public Signal fromTree(Map<String, ?> tree, String fallbackId) {
          return SignalFormat.read(tree, fallbackId);
        }

        @Override
        public Map<String, ?> toTree(Signal signal) {
          return SignalFormat.write(signal).toMap();
        }

        @Override
        public void write(BytesOut out, Signal signal) {
          writeReport(out.text(signal.id()).choice(signal.ear()), signal.report());
          out.choice(signal.confidence()).time(signal.capturedAt()).tree(signal.extras());
        }

        @Override
        public Signal read(BytesIn in) {
          return new Signal(
              in.text(),
              in.choice(Signal.Ear.values()),
              report(in),
              in.choice(Confidence.values()),
              in.time(),
              in.tree());
        }
      };

  public static final RecordCodec<SessionRecord> SESSION =
      new RecordCodec<>() {
        @Override
        public String idOf(SessionRecord session) {
          return session.id();
        }

        @Override
        public SessionRecord fromTree(Map<String, ?> tree, String fallbackId) {
          return SessionFormat.read(tree, fallbackId);
        }

        @Override
        public Map<String, ?> toTree(SessionRecord session) {
          return SessionFormat.write(session).toMap();
        }

        @Override
        public void write(BytesOut out, SessionRecord session) {
          out.text(session.id()).time(session.startedAt()).time(session.endedAt());
          out.text(session.summary()).count(session.signalsCaptured());
          for (TrustLevel level : TrustLevel.values()) {
            out.count(session.routed().getOrDefault(level, 0));
          }
          out.texts(session.domains()).texts(session.decisions()).texts(session.unresolved());
          out.tree(session.extras());
        }

        @Override
        public SessionRecord read(BytesIn in) {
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
      };

  private RecordCodecs() {}

  public static void write(BytesOut out, Damage damage) {
    out.text(damage.file()).count(damage.line()).message(damage.cause());
  }

  private static void writeReport(BytesOut out, Report report) {
    out.choice(report.type()).text(report.what()).text(report.domain()).choice(report.scope());
    out.text(report.reason()).texts(report.rejected()).texts(report.revisitWhen());
    out.texts(report.forbid()).texts(report.keywords()).flag(report.gotcha()).text(report.fix());
    out.text(report.userSaid()).texts(report.files()).text(report.commit());
  }

  private static void writePhase(BytesOut out, Optional<Phase> phase) {
    out.flag(phase.isPresent());
    phase.ifPresent(out::choice);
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
