package dev.cairn.domain.trust.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A policy, parsed. A rule that does not parse matches nothing and is reported. */
public final class PolicyRules {

  private final List<Message> problems = new ArrayList<>();
  private final List<PolicyRule> review = new ArrayList<>();
  private final List<PolicyRule> autoWrite = new ArrayList<>();

  private final boolean unknown;

  public PolicyRules(TrustPolicy policy) {
    this(policy, false);
  }

  /**
   * While the config is damaged the policy is {@code unknown}, and any rule might ask for review.
   */
  public PolicyRules(TrustPolicy policy, boolean unknown) {
    this.unknown = unknown;
    policy.staged().forEach(rule -> parseInto(review, rule));
    Lists.filter(policy.neverAuto(), rule -> !namesHardRule(rule))
        .forEach(rule -> parseInto(review, rule));
    policy.autoWrite().forEach(rule -> parseInto(autoWrite, rule));
  }

  public List<Message> problems() {
    return List.copyOf(problems);
  }

  /** Whether any rule speaks of the draft, so that it would be written or staged. */
  public boolean covers(SignalType type, Entry draft) {
    return allowsWrite(type, draft) || askingForReview(type, draft).isPresent();
  }

  /** Why the policy sends the draft to review, if it does. */
  public Optional<Message> askingForReview(SignalType type, Entry draft) {
    if (unknown) {
      return Optional.of(Message.of("The config is damaged, so its policy is not known."));
    }
    return Lists.find(review, rule -> rule.matches(type, draft))
        .map(rule -> Message.of("The policy asks for review: {0}", rule.text()));
  }

  boolean allowsWrite(SignalType type, Entry draft) {
    return Lists.any(autoWrite, rule -> rule.matches(type, draft));
  }

  /** The default {@code never_auto} lines are prose for what the router does regardless. */
  private static boolean namesHardRule(String rule) {
    return Lists.any(
        TrustPolicy.DEFAULT.neverAuto(), prose -> Text.fold(prose).equals(Text.fold(rule)));
  }

  private void parseInto(List<PolicyRule> rules, String rule) {
    try {
      rules.add(PolicyRule.parse(rule));
    } catch (CairnException e) {
      problems.add(
          Message.of(
              "The policy rule \"{0}\" is ignored. {1}", Text.excerpt(rule, 80), e.explanation()));
    }
  }
}
