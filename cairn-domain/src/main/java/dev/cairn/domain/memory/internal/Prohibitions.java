package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads "Never use Lombok" or "we tried it and it broke" as the rejection that it is, whatever type
 * it was given. In doubt the entry stays as it is: its words are still served.
 */
public final class Prohibitions {
  /** Every entry passes through here on each read, so patterns run only after one of these. */
  private static final Set<String> OPENERS =
      PlainWords.set(
          "never do don dont avoid stop no ban we must should please tried let you"
              + " 不 别 禁 避 停 请 我 试 尝 严 勿 以 千 项");

  private static final List<String> VERDICTS =
      List.of(" is banned", " is forbidden", " is not allowed");

  private static final class Patterns {
    static final String USE =
        "(?:use|add|introduce|reintroduce|adopt|install|import|suggest|propose|depend on"
            + "|bring back|bring in|go back to|switch to|move to|migrate to)";
    static final String NOT =
        "(?:never(?: ever| again)?|not|(?:do|must|should|will) ?n[o'’]?t(?: ever)?|won['’]t|no longer|must never)";
    static final Pattern FORBIDS =
        pattern(
            "(?:(?:please|we|you|let['’]s) )?(?:"
                + NOT
                + " "
                + USE
                + "|avoid(?: using)?|stop using|no more|ban) (.+)"
                + "|no (?-i:([A-Z][\\w.+#-]*))[.!]?"
                + "|(?:请|我们|以后|千万|项目中?)*(?:不要|别|禁止|严禁|不再|不能|不得|不准|不许|不允许|避免|停止|勿)再?(?:使用|采用|引入|用) ?(.+)"
                + "|(?:我们)?(?:禁用|不用|不使用|禁止) ?([a-z].*)");
    static final Pattern TRIED =
        pattern(
            "(?:we )?tried (?:using )?(.+?)(?:,| and | but |;|\\. |$).*|(?:我们)?(?:试过|尝试过|尝试了)(?:用|使用)? ?(.+?)(?:[,;。]|但|结果|$).*");
    static final Pattern TRIED_IT =
        pattern(
            "(?:we )?(?:tried|used) (?:it|this|that|them)\\b.*|(?:我们)?(?:试过|尝试过|用过)[了它]?[,;。但结].*");
    static final Pattern FAILED =
        pattern(
            "\\b(?:broke|failed|crashed|corrupted|leaked|reverted|rolled (?:it )?back|did ?n[o'’]t work|gave up|too slow|never again)\\b"
                + "|失败|不行|出过?了?(?:问题|事故|故障)|崩|挂了|回滚|放弃");
    static final Pattern CAME_RIGHT =
        pattern("\\b(?:now|until|works|worked|fixed|never (?:broke|failed))\\b|现在|后来|直到");

    /** "Never use Redis without TLS" allows Redis. */
    static final Pattern CONDITIONAL =
        pattern(
            "\\b(?:without|unless|except|but|other than|besides|only|before|until|directly|outside|when|while|if|alone|anything|more than)\\b|除|以外|之外|直接|之前|时候");

    /** What was given up is no dead end by the name of giving it up. */
    static final Pattern UNDOES =
        pattern(
            "^(?:we )?(?:remov|drop|delet|replac|revert|mov|migrat|switch|stop|kep|keep|stay)\\w* |^(?:删除|移除|去掉|替换|迁移|改用)");

    /** Where the name ends and the rest of the sentence begins. */
    static final Pattern REST =
        pattern(
            "[;:。!]|\\.(?: |$)| [-–—] | \\(|,(?! ?[\\w.@/-]+(?:,| or | and | nor |[.!]?$))|了|因为"
                + "| (?:again|any ?more|because|since|as it|ever|here|anywhere|at all|in (?:this|the|our) (?:project|repo\\w*|codebase))\\b");

    private Patterns() {}

    private static Pattern pattern(String regex) {
      return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
  }

  private Prohibitions() {}

  /** The entry as a rejection of the thing, with its own words as the summary; else as it is. */
  public static Entry understood(Entry entry) {
    String thing = forbiddenBy(entry);
    if (thing.isEmpty() || entry.learnedFrom().equals(Origin.GIT.spelling())) {
      return entry;
    }
    List<Option> rejected = new ArrayList<>(List.of(new Option(thing, entry.reason())));
    for (Option other : entry.rejected()) {
      if (!other.what().equals(entry.subject()) && !other.what().equalsIgnoreCase(thing)) {
        rejected.add(other);
      }
    }
    return entry.toBuilder()
        .type(EntryType.REJECTION)
        .effect(Effect.AVOID_SUGGESTION)
        .subject(thing)
        .nothingChosen()
        .rejected(rejected)
        .build();
  }

  private static String forbiddenBy(Entry entry) {
    String subject = entry.subject();
    for (String verdict : VERDICTS) {
      if (subject.endsWith(verdict) && !entry.isGotcha()) {
        return subject.substring(0, subject.length() - verdict.length());
      }
    }
    if (opens(subject) && !isPlainNo(entry)) {
      String said = Text.oneLine(Text.normalize(subject));
      Matcher forbids = Patterns.FORBIDS.matcher(said);
      if (forbids.matches()) {
        return Patterns.CONDITIONAL.matcher(said).find() ? "" : nameIn(forbids);
      }
      Matcher tried = Patterns.TRIED.matcher(said);
      if (tried.matches()
          && entry.alternatives().isEmpty()
          && failed(said + " " + entry.reason())) {
        return nameIn(tried);
      }
    }
    return wasTriedInVain(entry) ? subject : "";
  }

  /**
   * As a debt or a symptom, "No MFA" tells of a lack, and "No locks in handlers" names no thing.
   */
  private static boolean isPlainNo(Entry entry) {
    if (!entry.subject().regionMatches(true, 0, "no ", 0, 3)) {
      return false;
    }
    String rest = entry.subject().substring(3).strip().toLowerCase(Locale.ROOT);
    return entry.effect() == Effect.WARN_BEFORE
        || (rest.contains(" ") && !rest.startsWith("more ") && !rest.startsWith("longer "));
  }

  /** A decision's "it" may be what it got rid of, so only a bare name counts there. */
  private static boolean wasTriedInVain(Entry entry) {
    String why = entry.reason().isEmpty() ? entry.source().userSaid() : entry.reason();
    if (!opens(why) || !entry.rejected().isEmpty() || entry.effect() == Effect.WARN_BEFORE) {
      return false;
    }
    String said = Text.oneLine(Text.normalize(why));
    String lower = said.toLowerCase(Locale.ROOT);
    if (!lower.contains("tried") && !lower.contains("used") && !lower.contains("过")) {
      return false;
    }
    boolean named =
        said.regionMatches(
            true,
            0,
            "we tried " + entry.subject(),
            0,
            "we tried ".length() + entry.subject().length());
    return (entry.effect() == Effect.REQUIRE_REVIEW || !entry.subject().contains(" "))
        && (named || Patterns.TRIED_IT.matcher(said).matches())
        && failed(said)
        && !Patterns.UNDOES.matcher(entry.subject()).find();
  }

  private static boolean failed(String text) {
    return Patterns.FAILED.matcher(text).find() && !Patterns.CAME_RIGHT.matcher(text).find();
  }

  private static boolean opens(String text) {
    int end = 0;
    while (end < text.length() && text.charAt(end) < 0x80 && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return !text.isEmpty()
        && OPENERS.contains(text.substring(0, Math.max(1, end)).toLowerCase(Locale.ROOT));
  }

  private static String nameIn(Matcher match) {
    String object = "";
    for (int group = 1; object.isEmpty(); group++) {
      object = Objects.requireNonNullElse(match.group(group), "");
    }
    Matcher rest = Patterns.REST.matcher(object);
    String name = (rest.find() ? object.substring(0, rest.start()) : object).strip();
    return name.matches("(?i)it|this|that|them|它|这个|那个")
        ? ""
        : name.replaceAll("^`([^`]*)`$", "$1");
  }
}
