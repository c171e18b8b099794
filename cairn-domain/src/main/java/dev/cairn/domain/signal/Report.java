package dev.cairn.domain.signal;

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
    rejected = List.copyOf(rejected);
    revisitWhen = List.copyOf(revisitWhen);
    forbid = List.copyOf(forbid);
    keywords = List.copyOf(keywords);
    files = List.copyOf(files);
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
      this.type = type;
      this.what = what;
      scope = type == SignalType.USER_CONSTRAINT ? Scope.GLOBAL : Scope.LOCAL;
    }

    public Builder domain(String value) {
      domain = value;
      return this;
    }

    public Builder scope(Scope value) {
      scope = value;
      return this;
    }

    public Builder reason(String value) {
      reason = value;
      return this;
    }

    public Builder rejected(List<String> value) {
      rejected = value;
      return this;
    }

    public Builder revisitWhen(List<String> value) {
      revisitWhen = value;
      return this;
    }

    public Builder forbid(List<String> value) {
      forbid = value;
      return this;
    }

    public Builder keywords(List<String> value) {
      keywords = value;
      return this;
    }

    public Builder gotcha(boolean value) {
      gotcha = value;
      return this;
    }

    public Builder fix(String value) {
      fix = value;
      return this;
    }

    public Builder userSaid(String value) {
      userSaid = value;
      return this;
    }

    public Builder files(List<String> value) {
      files = value;
      return this;
    }

    public Builder commit(String value) {
      commit = value;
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
