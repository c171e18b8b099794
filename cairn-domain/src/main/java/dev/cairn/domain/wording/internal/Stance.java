package dev.cairn.domain.wording.internal;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a passage can be heard to say. Every comment of a project passes here, so no regex does. */
public enum Stance {
  /** The project chose so, knowing of another way. */
  CHOICE(
      "deliberately,deliberate,intentionally,intentional,on purpose,purposely,purposefully,by design,design decision"
          + ",we not support,we not allow,we not provide,we never,we avoid,we no longer,we prefer,we chose,we choose,we tried,we used to,we decided,we only accept,we believe"
          + ",decided not,decided against,chose not,chosen not,opted,could use,could have used,we could,tempting,tempted,out of scope,non goal,non goals,no plans,not planned"
          + ",not going to,not accept,not accepting,not accepted,not be accepted,please not,please avoid,our policy"
          + ",not use,never use,not add,never add,not remove,not change,not edit,not commit,please not include,not introduce,not depend,not rely"
          + ",not want to,must never,must not,must stay,must remain,keep this,why not,not worth",
      "故意,有意,我们不,不要使用,不要用,禁止,严禁,不再使用,不考虑,不接受"),
  /** Something is ruled out. */
  REFUSAL(
      "do not,not work,should not,should only,must only,only ever,can not,will not,may not,never,avoid,avoids,avoided,instead of,rather than,not supported,not support"
          + ",not supporting,unsupported,no longer,unlike,removed,dropped,deprecated,discouraged,forbidden,not allowed,not allow,disallow,disallowed"
          + ",prohibited,refrain,not recommended,in favor of,in favour of,as opposed to,workaround,work around,replaced,not possible,beware",
      "不要,不能,不支持,避免,不再,移除,废弃,而不是,不建议"),
  /** Something is limited, in words that much else is said in too. */
  LIMIT(
      "not,no,only,must,should,maintains,instead,however,always,unless,prefer,at least,require,required,requires",
      "必须,只能,注意"),
  REASON(
      "because,since,otherwise,so that,as it,as this,as they,due to,would,reason,reasons,to avoid,to prevent,why,therefore,hence",
      "因为,由于,否则,原因,为了"),
  HARM(
      "break,breaks,breaking,broke,broken,slow,slower,security,insecure,leak,leaks,race,deadlock,crash,crashes,regression,vulnerability"
          + ",vulnerabilities,attack,attacks,unsafe,overhead,performance,expensive,burden,complexity,unmaintained,incompatible,dangerous",
      "导致,漏洞,性能,风险,死锁");

  private static final int LONGEST_PHRASE = 3;
  private static final Map<String, Stance> PHRASES = new HashMap<>();
  private static final Set<String> FIRST_WORDS = new HashSet<>();

  /** These stand between a subject and its "not", or its verb, and change nothing. */
  private static final Set<String> HELPERS =
      PlainWords.set(
          "do does did don doesn can will won are re have ve haven aren currently also generally explicitly really");

  static {
    for (Stance stance : values()) {
      for (String phrase : stance.english.split(",", -1)) {
        PHRASES.put(phrase, stance);
        FIRST_WORDS.add(phrase.split(" ", -1)[0]);
      }
    }
  }

  private final String english;
  private final String chinese;

  Stance(String english, String chinese) {
    this.english = english;
    this.chinese = chinese;
  }

  public static Set<Stance> in(String text) {
    Set<Stance> found = EnumSet.noneOf(Stance.class);
    List<String> words = spelledOut(PlainWords.of(text));
    for (int at = 0; at < words.size(); at++) {
      boolean purpose = at > 0 && words.get(at - 1).equals("to") && words.get(at).equals("avoid");
      if (FIRST_WORDS.contains(words.get(at)) && !purpose) {
        notePhrases(words, at, found);
      }
    }
    if (text.chars().anyMatch(Character::isIdeographic)) {
      for (Stance stance : values()) {
        if (List.of(stance.chinese.split(",", -1)).stream().anyMatch(text::contains)) {
          found.add(stance);
        }
      }
    }
    return found;
  }

  private static void notePhrases(List<String> words, int start, Set<Stance> found) {
    String phrase = "";
    int length = 0;
    for (int at = start; at < words.size() && length < LONGEST_PHRASE; at++) {
      if (length == 0 || !HELPERS.contains(words.get(at))) {
        phrase = length++ == 0 ? words.get(at) : phrase + " " + words.get(at);
        Stance stance = PHRASES.get(phrase);
        if (stance != null) {
          found.add(stance);
        }
      }
    }
  }

  /** "Don't", "won't" and "cannot" become two words, of which the second is "not". */
  private static List<String> spelledOut(List<String> words) {
    List<String> spelled = new ArrayList<>(words.size());
    for (String word : words) {
      int last = spelled.size() - 1;
      if (word.equals("t") && last >= 0 && spelled.get(last).endsWith("n")) {
        String verb = spelled.get(last);
        spelled.set(
            last,
            verb.equals("can")
                ? verb
                : verb.equals("won") ? "will" : verb.substring(0, verb.length() - 1));
        spelled.add("not");
      } else if (word.equals("cannot")) {
        spelled.addAll(List.of("can", "not"));
      } else {
        spelled.add(word);
      }
    }
    return spelled;
  }
}
