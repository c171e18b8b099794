package dev.cairn.domain.hook.internal;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * An agent takes in the project. Nothing that it is given here counts as told: a line among many is
 * no substitute for a word when it matters.
 */
record StartMoment(Hearing hearing) {
  /** Hosts move a longer text to a file. */
  private static final int BYTES = 7_500;

  private static final int BYTES_OF_RULES = 4_500;
  private static final String SECTION = "\n--- ";

  HookReply start(HookEvent.Cause cause) {
    if (cause != HookEvent.Cause.RESUMED) {
      hearing.session().forgetTold();
    }
    String text = text(cause == HookEvent.Cause.NEW);
    boolean echo = hearing.session().noteStart(cause.name() + text, hearing.now());
    if (echo) {
      hearing.said().unsay();
      return HookReply.SILENCE;
    }
    return HookReply.informing(text);
  }

  /** Where a host sends no start after a compaction, the next answer makes up for it. */
  HookReply before(HookReply reply) {
    if (reply.verdict() == HookReply.Verdict.DENY) {
      return reply;
    }
    hearing.session().noteStart("", hearing.now());
    return HookReply.informing(Remarks.joined(text(false), reply.text()));
  }

  private String text(boolean recap) {
    if (hearing.isOff(HookEvent.Switch.SESSION_START)) {
      return "";
    }
    StringBuilder rules = new StringBuilder();
    Set<String> shown = new HashSet<>();
    int room = BYTES_OF_RULES;
    for (Entry rule : standingRules()) {
      ServedEntry whole = Unranked.of(rule, hearing.facts().aging(), BYTES_OF_RULES);
      String line =
          hearing.remarks().line(whole, rule.isConfirmed() ? rule.forbid() : List.of()) + "\n";
      if (bytesOf(line) <= room) {
        room -= bytesOf(line);
        rules.append(line);
        shown.add(rule.id());
      }
    }
    if (!shown.isEmpty()) {
      Message title =
          Message.of("Standing rules, confirmed by a person or binding everywhere: follow them");
      rules.insert(0, SECTION + hearing.remarks().say(title) + " ---\n");
    }
    Boot handoff = hearing.facts().boot(recap, BYTES - bytesOf(rules.toString()), shown);
    hearing.said().tell(shown).tell(handoff.entryIds());
    String boot = handoff.text();
    int first = boot.contains(SECTION) ? boot.indexOf(SECTION) : boot.length();
    return boot.substring(0, first) + rules + boot.substring(first);
  }

  /** What binds everywhere comes first, then what forbids something, and within each the newest. */
  private List<Entry> standingRules() {
    List<Entry> rules =
        Lists.filter(hearing.facts().binding(), it -> it.isGlobal() || it.isConfirmed());
    rules.sort(
        (one, other) ->
            weight(one) == weight(other)
                ? other.createdAt().compareTo(one.createdAt())
                : weight(other) - weight(one));
    return Lists.first(rules, BYTES_OF_RULES / 50);
  }

  private static int weight(Entry rule) {
    boolean forbids =
        !rule.forbid().isEmpty() || rule.rejectsSubject() || rule.effect() == Effect.REQUIRE_REVIEW;
    return (rule.isGlobal() ? 2 : 0) + (forbids ? 1 : 0);
  }

  private static int bytesOf(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }
}
