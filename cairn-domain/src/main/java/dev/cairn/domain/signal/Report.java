package dev.cairn.domain.signal;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Scope;
import java.util.List;

/**
 * What somebody tells Cairn. Text that was not given is empty.
 *
 * <pre>{@code
 * Report.of(SignalType.USER_REJECTION, "Kafka").reason("Nobody can operate it").build()
 * }</pre>
 *
 * @param rejected the alternatives that lost
 * @param forbid rules for {@code check}: {@code dependency:NAME}, {@code text:STRING} or {@code
 *     path:GLOB}
 * @param keywords other words that someone might use for the subject
 * @param gotcha whether {@code what} is a symptom, with {@code reason} as its cause
 */
public record Report(
    SignalType type,
    String what,
    String domain,
    Scope scope,
    String reason,
    List<String> rejected,
    List<String> revisitWhen,
    List<String> forbid,
    List<String> keywords,
    boolean gotcha,
    String fix,
    String userSaid,
    List<String> files,
    String commit) {

  public Report {
    requireNonNull(type, "type");
    requireNonNull(what, "what");
    requireNonNull(domain, "domain");
    requireNonNull(scope, "scope");
    requireNonNull(reason, "reason");
    requireNonNull(fix, "fix");
    requireNonNull(userSaid, "userSaid");
    requireNonNull(commit, "commit");
    rejected = List.copyOf(requireNonNull(rejected, "rejected"));
    revisitWhen = List.copyOf(requireNonNull(revisitWhen, "revisitWhen"));
    forbid = List.copyOf(requireNonNull(forbid, "forbid"));
    keywords = List.copyOf(requireNonNull(keywords, "keywords"));
    files = List.copyOf(requireNonNull(files, "files"));
  }

  public static Builder of(SignalType type, String what) {
    return new Builder(type, what);
  }

  /** Starts the report of a trap: its reason is the cause. */
  public static Builder ofGotcha(String symptom) {
    return of(SignalType.HISTORICAL_REFERENCE, symptom).gotcha(true);
  }

  public EntryType entryType() {
    return gotcha ? EntryType.EXPERIMENT : type.entryType();
  }

  public Effect effect() {
    return gotcha ? Effect.WARN_BEFORE : type.effect();
  }

  /** Builds a report. Only a user's constraint is global unless it is told otherwise. */
  public static final class Builder {

    private final SignalType type;
    private final String what;
    private String domain = Entry.UNKNOWN_DOMAIN;
    private Scope scope;
    private String reason = "";
    private List<String> rejected = List.of();
    private List<String> revisitWhen = List.of();
    private List<String> forbid = List.of();
    private List<String> keywords = List.of();
    private boolean gotcha;
    private String fix = "";
    private String userSaid = "";
    private List<String> files = List.of();
    private String commit = "";

    private Builder(SignalType type, String what) {
      this.type = requireNonNull(type, "type");
      this.what = requireNonNull(what, "what");
      scope = type == SignalType.USER_CONSTRAINT ? Scope.GLOBAL : Scope.LOCAL;
    }

    public Builder domain(String domain) {
      this.domain = requireNonNull(domain, "domain");
      return this;
    }

    public Builder scope(Scope scope) {
      this.scope = requireNonNull(scope, "scope");
      return this;
    }

    public Builder reason(String reason) {
      this.reason = requireNonNull(reason, "reason");
      return this;
    }

    public Builder rejected(List<String> rejected) {
      this.rejected = requireNonNull(rejected, "rejected");
      return this;
    }

    public Builder revisitWhen(List<String> revisitWhen) {
      this.revisitWhen = requireNonNull(revisitWhen, "revisitWhen");
      return this;
    }

    public Builder forbid(List<String> forbid) {
      this.forbid = requireNonNull(forbid, "forbid");
      return this;
    }

    public Builder keywords(List<String> keywords) {
      this.keywords = requireNonNull(keywords, "keywords");
      return this;
    }

    public Builder gotcha(boolean value) {
      gotcha = value;
      return this;
    }

    public Builder fix(String fix) {
      this.fix = requireNonNull(fix, "fix");
      return this;
    }

    public Builder userSaid(String userSaid) {
      this.userSaid = requireNonNull(userSaid, "userSaid");
      return this;
    }

    public Builder files(List<String> files) {
      this.files = requireNonNull(files, "files");
      return this;
    }

    public Builder commit(String commit) {
      this.commit = requireNonNull(commit, "commit");
      return this;
    }

    public Report build() {
      return new Report(
          type,
          what,
          domain,
          scope,
          reason,
          rejected,
          revisitWhen,
          forbid,
          keywords,
          gotcha,
          fix,
          userSaid,
          files,
          commit);
    }
  }
}
