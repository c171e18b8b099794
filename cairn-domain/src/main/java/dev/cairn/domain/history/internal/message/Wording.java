package dev.cairn.domain.history.internal.message;

import java.util.regex.Pattern;

/** What a sentence of a commit message can be heard to say. */
public enum Wording {
  /** Something was taken out on purpose. */
  REMOVAL(
      "remov\\w+|drop\\w*|delet\\w+|eliminat\\w+|ditch\\w*|rid of|uninstall\\w*|replac\\w+|retir\\w+"
          + "|stop (?:using|depending)|no longer (?:use|depend|rel)\\w*|(?:do not|don't) (?:use|depend)"
          + "|away from|in favou?r of|instead of|without|inlin\\w+",
      "移除|删除|去掉|弃用|不再使用|替换"),

  /** It did harm, or was about to. */
  HARM(
      "unmaintained|(?:not|no longer) (?:\\w+ )?maintained|abandon\\w*|defunct|deprecated|end.of.life"
          + "|vulnerab\\w+|cve|insecure|security|advisory|malware|licen[cs]\\w+|broken?|breaks?|bugs?|buggy"
          + "|regress\\w+|crash\\w*|leak\\w*|fail\\w*|flaky|slow\\w*|bloat\\w*|heavy|too (?:big|large|many|much|old|hard|complex)|\\d+ ?[km]i?b"
          + "|incompatib\\w+|problems?|caus(?:e[sd]|ing)|pulls in|(?:doesn't|does not|not) work\\w*",
      "漏洞|不再维护|太大|太慢|过大|导致|崩溃|不兼容"),

  /** The platform, or the project's own code, does the job now. */
  IN_HOUSE(
      "native\\w*|built.?in|std|stdlib|standard library|the jdk|polyfills?|our own|in.house|inlin\\w+",
      "原生|标准库|内置"),

  /** A reason follows. */
  CAUSE(
      "because|since|due to|so that|now that|as of|in order to|to avoid|faster|smaller|simpler",
      "因为|由于"),

  /** It had no use, so its going says nothing against it. */
  DISUSE(
      "un-?used|unneeded|unnecessary|redundant|left.?over|in error|by (?:mistake|accident)|accidental\\w*"
          + "|(?:not|never|no longer|no more|\\w+n't) (?:\\w+ (?:or )?)?(?:used?|need(?:ed)?|required|necessary)|no need"
          + "|clean\\w* ?up|tidy\\w*|prun\\w+|duplicate\\w*|transi(?:tive|ent)\\w*|indirect\\w*|(?:un)?pin\\w*"
          + "|specifying|explicit (?:\\S+ )?dep\\w+",
      "未使用|无用|清理|没用到"),

  /** Versions were moved on. */
  UPKEEP("bump\\w*|upgrad\\w+|updat\\w+ (?:\\S+ ){0,4}(?:dep\\w+|everything|to v?\\d\\S*)", "升级"),

  /** The same thing has a new name or place. */
  RENAMING("renam\\w+|relocat\\w+|new (?:name|coordinates|group\\w*)|import path", "改名|更名"),

  /** Code was moved about. */
  RESTRUCTURING(
      "mov(?:e[sd]?|ing)|renam\\w+|refactor\\w*|re-?(?:structur|organi[sz]|arrang|locat|packag)\\w+"
          + "|split\\w*|extract\\w*|layout",
      "重构|迁移|移动|拆分");

  private final Pattern pattern;

  Wording(String english, String chinese) {
    pattern = Pattern.compile("(?i)\\b(?:" + english + ")\\b|" + chinese);
  }

  public boolean isIn(String sentence) {
    return pattern.matcher(sentence).find();
  }

  public static boolean explains(String sentence) {
    return HARM.isIn(sentence) || CAUSE.isIn(sentence) || IN_HOUSE.isIn(sentence);
  }
}
