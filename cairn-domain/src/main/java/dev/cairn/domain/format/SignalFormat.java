package dev.cairn.domain.format;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.Map;

/** A signal as a tree. */
public final class SignalFormat {

  private static final String GOTCHA = "gotcha";

  private SignalFormat() {}

  /**
   * Reads a signal, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws MalformedRecord if the tree is no signal
   */
  public static Signal read(Map<String, ?> tree, String fallbackId) {
    Fields fields = new Fields(tree);
    SignalType type = fields.choice("signal_type", SignalType.values());
    Fields raw = fields.child("raw_data", "what");
    Fields inferred = fields.child("inferred", "probable_type");
    inferred.text("probable_type"); // follows from the signal's type
    Report report =
        Report.of(type, raw.text("subject", raw.text("what", type.spelling())))
            .domain(inferred.text("probable_domain", Entry.UNKNOWN_DOMAIN))
            .scope(raw.choice("scope", Scope.values(), Scope.LOCAL))
            .reason(raw.text("reason"))
            .rejected(raw.texts("rejected_alternatives"))
            .revisitWhen(raw.texts("revisit_when"))
            .forbid(RuleKeys.read(raw))
            .keywords(raw.texts("keywords"))
            .gotcha(raw.text("kind").equalsIgnoreCase(GOTCHA))
            .fix(raw.text("fix"))
            .userSaid(raw.text("user_said"))
            .files(raw.texts("files"))
            .commit(raw.text("commit"))
            .build();
    return new Signal(
        fields.text("id", fallbackId),
        fields.choice("source_ear", Signal.Ear.values(), Signal.Ear.CONVERSATION),
        report,
        inferred.choice("confidence", Confidence.values(), Confidence.MEDIUM),
        fields.time("captured_at").orElse(Instant.EPOCH),
        fields.unread());
  }

  public static Tree write(Signal signal) {
    Report report = signal.report();
    Tree raw =
        new Tree()
            .put("what", report.what())
            .putIfAny("kind", report.gotcha() ? GOTCHA : "")
            .putIfAny("reason", report.reason())
            .putIfAny("fix", report.fix())
            .putIfAny("rejected_alternatives", report.rejected())
            .putIfAny("revisit_when", report.revisitWhen())
            .putIfAny("forbid", RuleKeys.general(report.forbid()))
            .putIfAny("forbid_commands", RuleKeys.commands(report.forbid()))
            .putIfAny("keywords", report.keywords())
            .putIfAny("user_said", report.userSaid())
            .putIfAny("files", report.files())
            .putIfAny("commit", report.commit())
            .put("subject", report.what())
            .put("scope", report.scope());
    Tree inferred =
        new Tree()
            .put("probable_type", report.entryType())
            .put("probable_domain", report.domain())
            .put("confidence", signal.confidence());
    return new Tree()
        .put("id", signal.id())
        .put("source_ear", signal.ear())
        .put("signal_type", report.type())
        .put("raw_data", raw)
        .put("inferred", inferred)
        .put("captured_at", signal.capturedAt())
        .keep(signal.extras());
  }
}
