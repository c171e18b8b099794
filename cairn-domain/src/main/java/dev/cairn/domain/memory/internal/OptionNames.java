package dev.cairn.domain.memory.internal;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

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
