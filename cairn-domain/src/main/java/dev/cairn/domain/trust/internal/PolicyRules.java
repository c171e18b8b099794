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

  public PolicyRules(TrustPolicy policy) {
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

  /** The first rule that sends the draft to review. */
  public Optional<String> askingForReview(SignalType type, Entry draft) {
    return Lists.find(review, rule -> rule.matches(type, draft)).map(PolicyRule::text);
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
