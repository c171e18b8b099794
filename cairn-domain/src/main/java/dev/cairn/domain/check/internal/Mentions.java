package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.internal.Mention.Place;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the names of products in a subject or an alternative, in English or Chinese. */
final class Mentions {
  private static final List<String> LIST_MARKS =
      List.of(",", "、", ";", " / ", " + ", " & ", " or ", " and ", " nor ", "或者", "或", "和", "以及");
  private static final List<String> CHINESE_CONTRASTS =
      List.of("替代", "代替", "取代", "替换", "而不是", "而非", "改用");
  private static final List<String> CHINESE_DEMANDS = List.of("必须", "只用", "只能", "统一");

  private Mentions() {}

  /** What the entry rejects by name. A lesson from Git names its packages in its rules instead. */
  static List<Mention> rejectedBy(Entry entry) {
    Source.Kind kind = entry.source().kind();
    if (kind == Source.Kind.GIT_REVERT
        || (kind == Source.Kind.GIT_DEPENDENCY && DeclaredPackage.isEcosystem(entry.category()))) {
      return List.of();
    }
    List<Mention> mentions = new ArrayList<>();
    entry.rejectedNames().forEach(name -> mentions.addAll(in(name)));
    return mentions;
  }

  static List<Mention> in(String text) {
    String said = withoutAsides(Text.normalize(text));
    if (Lists.any(CHINESE_DEMANDS, said::contains)) {
      return List.of();
    }
    for (String contrast : CHINESE_CONTRASTS) {
      said = said.contains(contrast) ? said.substring(0, said.indexOf(contrast)) : said;
    }
    for (String mark : LIST_MARKS) {
      said = said.replace(mark, "\n");
    }
    List<Mention> mentions = new ArrayList<>();
    String[] items = said.split("\n", -1);
    // What follows a phrase is more likely the rest of a sentence than the rest of a list.
    boolean isList = true;
    for (int i = 0; i < items.length && isList; i++) {
      isList = readItem(items[i].strip(), mentions);
    }
    return mentions;
  }

  /** Returns whether a further item of a list may follow. */
  private static boolean readItem(String item, List<Mention> mentions) {
    if (hasIdeograph(item)) {
      readChinese(item, mentions);
      return true;
    }
    List<String> words = words(item);
    if (words.size() == 1) {
      for (String name : alternativesIn(words.get(0))) {
        mentions.add(new Mention(name, Place.ALONE));
      }
      return true;
    }
    return readEnglish(words, mentions);
  }

  /** "Redux/MobX" is two products, and "symfony/yaml" is one package. */
  private static List<String> alternativesIn(String word) {
    List<String> parts = List.of(word.split("/", -1));
    return areProper(parts) ? parts : List.of(word);
  }

  /** Latin letters stand out in a Chinese phrase, so every run of them may be a name. */
  private static void readChinese(String item, List<Mention> mentions) {
    StringBuilder latin = new StringBuilder();
    for (int i = 0; i < item.length(); i++) {
      latin.append(item.charAt(i) < 0x80 ? item.charAt(i) : '\n');
    }
    for (String run : latin.toString().split("\n", -1)) {
      for (String name : alternativesIn(core(words(run)))) {
        mentions.add(new Mention(name, Place.INSIDE));
      }
    }
  }

  private static boolean readEnglish(List<String> words, List<Mention> mentions) {
    List<String> lower = Lists.map(words, word -> word.toLowerCase(Locale.ROOT));
    if (Lists.any(lower, WordLists.DEMANDS::contains) && !lower.contains("not")) {
      return false;
    }
    int end = Math.min(words.size(), nextLink(lower, 1));
    String head = core(words.subList(0, end));
    // A capital that starts a sentence does not make a name: "Retry on failure".
    boolean named = areProper(words(head)) && (end == words.size() || !head.equals(words.get(0)));
    mentions.add(new Mention(head, named ? Place.HEAD : Place.INSIDE));
    for (int at = end; at < words.size() && !WordLists.CONTRASTS.contains(lower.get(at)); ) {
      int next = nextLink(lower, at + 1);
      String means = core(words.subList(at + 1, next));
      if (WordLists.MEANS.contains(lower.get(at)) && isProper(means) && !named) {
        mentions.add(new Mention(means, Place.INSIDE));
      }
      at = next;
    }
    return end == words.size() && (named || !head.contains(" "));
  }

  private static int nextLink(List<String> lower, int from) {
    for (int i = from; i < lower.size(); i++) {
      String word = lower.get(i);
      if (WordLists.MEANS.contains(word)
          || WordLists.PURPOSES.contains(word)
          || WordLists.CONTRASTS.contains(word)) {
        return i;
      }
    }
    return lower.size();
  }

  /** The words without those that only lead in, and those that say what kind of thing it is. */
  private static String core(List<String> words) {
    int start = 0;
    int end = words.size();
    while (start < end && WordLists.LEAD_INS.contains(words.get(start).toLowerCase(Locale.ROOT))) {
      start++;
    }
    while (end > start + 1 && isKind(words.get(end - 1))) {
      end--;
    }
    return String.join(" ", words.subList(start, end));
  }

  /** A capital makes the word part of the name: "Apollo Server" is not all of Apollo. */
  private static boolean isKind(String word) {
    boolean acronym = word.length() > 2 && word.equals(word.toUpperCase(Locale.ROOT));
    return WordLists.KINDS.contains(acronym ? word.toLowerCase(Locale.ROOT) : word);
  }

  private static boolean hasIdeograph(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isIdeographic(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean areProper(List<String> names) {
    return !Lists.any(names, name -> !isProper(name));
  }

  private static boolean isProper(String name) {
    return !name.equals(name.toLowerCase(Locale.ROOT));
  }

  /** The words between spaces, without the quotes and stops around them. */
  private static List<String> words(String phrase) {
    List<String> words = new ArrayList<>();
    for (String word : phrase.split(" ", -1)) {
      int start = 0;
      int end = word.length();
      while (start < end && "\"'`*“‘".indexOf(word.charAt(start)) >= 0) {
        start++;
      }
      while (end > start && "\"'`*”’.:!?".indexOf(word.charAt(end - 1)) >= 0) {
        end--;
      }
      if (end > start) {
        words.add(word.substring(start, end));
      }
    }
    return words;
  }

  private static String withoutAsides(String text) {
    StringBuilder kept = new StringBuilder();
    boolean aside = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      aside |= c == '(';
      kept.append(aside ? ' ' : c);
      aside &= c != ')';
    }
    return kept.toString();
  }
}
