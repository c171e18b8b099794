package dev.cairn.domain.memory.internal;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The keys under which a choice and a rejection meet, read from ordinary wording. */
public final class OptionNames {

  private static final List<String> SPEAKERS = List.of("we will ", "we ", "always ", "我们", "统一");

  /** "Use GraphQL" chooses GraphQL. Longer phrases come first. */
  private static final List<String> VERBS =
      phrases(
          "standardize on |chose |keep using |switch to |migrate to |move to |stay on |"
              + "stay with |stick with |go with |adopt |choose |prefer |using |keep |use |"
              + "继续使用|继续用|迁移到|切换到|使用|改用|采用|选用|选择|"
              + "引入|用");

  /** What starts a purpose, a place or a reason, and so ends a name. */
  private static final List<String> QUALIFIERS =
      phrases(
          " for | in | as | to | with | instead| over | rather | not | on | because |"
              + " when | only| everywhere| again| (|: |. |做|来|作为|进行|处理|实现|"
              + "代替|替代|替换|而不|而非|因为|。");

  private static final List<String> CONTRASTS =
      phrases(" instead of | rather than | over |, not |, rejected |; rejected |代替|替代|而不是|而非");

  private static final List<String> PURPOSES = phrases(" for | in | as |做|作为|处理|实现");
  private static final Set<String> FILLERS =
      PlainWords.set("the a an our all new and of for in as");
  private static final int STEM = 4;
  private static final List<String> KINDS = List.of(" library", " package");
  private static final List<String> PAUSES = List.of(",", ";");
  private static final List<String> CONJUNCTIONS =
      List.of("、", " and ", " or ", " / ", " 和 ", " 或 ");
  private static final List<String> SEPARATORS = Lists.concat(PAUSES, CONJUNCTIONS);
  private static final List<String> OBJECT_ENDS = Lists.concat(PAUSES, QUALIFIERS);

  private OptionNames() {}

  /** The whole text, and what its verb chooses: "Use tenacity for retries" names tenacity. */
  static void addChosen(String text, Collection<String> keys) {
    String plain = plain(text);
    String phrase = afterVerb(plain);
    keys.add(key(phrase));
    if (phrase.length() < plain.length()) {
      addItems(phrase.substring(0, firstOf(OBJECT_ENDS, phrase)), keys);
    }
  }

  /** The thing that a choice names: "moment" for "Use the moment library for dates". */
  public static String chosenThing(String text) {
    String phrase = afterVerb(plain(text));
    return key(phrase.substring(0, Math.min(firstOf(OBJECT_ENDS, phrase), firstOf(KINDS, phrase))));
  }

  /**
   * The whole text, and each item if it is a bare list. "Redis for sessions" keeps its purpose,
   * since it does not rule out Redis for another.
   */
  static void addRejected(String text, boolean mayBeList, Collection<String> keys) {
    String phrase = afterVerb(plain(text));
    keys.add(key(phrase));
    if (mayBeList
        && firstOf(SEPARATORS, phrase) < phrase.length()
        && firstOf(QUALIFIERS, phrase) == phrase.length()) {
      addItems(phrase, keys);
    }
  }

  /** What a choice says that it beat: "Use Kafka instead of RabbitMQ" names RabbitMQ. */
  static void addPassedOver(String text, Collection<String> keys) {
    String plain = plain(text);
    int at = firstOf(CONTRASTS, plain);
    if (at < plain.length() && afterVerb(plain).length() < plain.length()) {
      String loser = plain.substring(at + prefixLength(CONTRASTS, plain, at)).strip();
      addItems(loser.substring(0, firstOf(OBJECT_ENDS, loser)), keys);
    }
  }

  /** The beginnings of the words that say what a thing is for; none if the text does not say. */
  static Set<String> purpose(String text) {
    String plain = plain(text);
    int at = firstOf(PURPOSES, plain);
    String said = plain.substring(at + prefixLength(PURPOSES, plain, at));
    Set<String> stems = new HashSet<>();
    for (String word : PlainWords.of(said.substring(0, firstOf(CONTRASTS, said)))) {
      if (Character.isIdeographic(word.charAt(0))) {
        Collections.addAll(stems, word.split("", -1));
      } else if (!FILLERS.contains(word)) {
        stems.add(stemOf(word));
      }
    }
    stems.remove("");
    return stems;
  }

  /** Enough of a word for "caching" to meet "caches", and "job" to meet "jobs". */
  static String stemOf(String word) {
    String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    return singular.substring(0, Math.min(STEM, singular.length()));
  }

  /**
   * False only if no key of the text can be this one: a key's characters are the text's, in order.
   */
  static boolean mayName(String text, String key) {
    String lower = Text.normalize(text).toLowerCase(Locale.ROOT);
    int at = -1;
    for (int i = 0; i < key.length(); i++) {
      at = lower.indexOf(key.charAt(i), at + 1);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }

  private static void addItems(String list, Collection<String> keys) {
    String marked = list;
    for (String separator : SEPARATORS) {
      marked = marked.replace(separator, ",");
    }
    for (String item : marked.split(",", -1)) {
      if (!item.isBlank()) {
        keys.add(key(item.strip()));
      }
    }
  }

  private static String plain(String text) {
    return Text.normalize(text).toLowerCase(Locale.ROOT).replace("`", "").strip();
  }

  /** All of the text, unless it starts by choosing. */
  private static String afterVerb(String text) {
    int verb = prefixLength(SPEAKERS, text, 0);
    int length = prefixLength(VERBS, text, verb);
    return length == 0 ? text : text.substring(verb + length).strip();
  }

  private static int prefixLength(List<String> prefixes, String text, int from) {
    for (String prefix : prefixes) {
      if (text.length() > from + prefix.length() && text.startsWith(prefix, from)) {
        return prefix.length();
      }
    }
    return 0;
  }

  /** Where the first of the marks stands, or the text's length. */
  private static int firstOf(List<String> marks, String text) {
    int first = text.length();
    for (String mark : marks) {
      int at = text.indexOf(mark, 1);
      first = at < 0 ? first : Math.min(first, at);
    }
    return first;
  }

  private static String key(String name) {
    String key = Text.fold(name.startsWith("the ") ? name.substring("the ".length()) : name);
    return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
  }

  private static List<String> phrases(String list) {
    return List.of(list.split("\\|", -1));
  }
}
