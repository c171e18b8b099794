package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The words that could be said of any day's work, in English and Chinese. */
final class EmptyTalk {
  private static final Set<String> ENGLISH =
      Set.of(
          """
          a an the and or of on in to up for with it its this that i we is was are be been have has \
          now just also some several various few many lot lots bit little more much all other \
          small minor misc miscellaneous general overall slightly around here there again today \
          stuff thing things something everything code logic bug bugs issue issues problem \
          problems performance quality project file files work works worked working progress wip \
          do did done make made got good better nicer faster fine ok okay etc finished continued \
          improve improved improvement improvements improving optimize optimized optimise \
          optimised optimization optimizations fix fixed fixes fixing update updated updates \
          change changed changes tweak tweaked tweaks adjust adjusted adjustments clean cleaned \
          cleanup cleanups tidy tidied refactor refactored refactoring polish polished edit edited \
          edits modified enhanced enhancements handled looked at added"""
              .split(" ", -1));

  /** A word comes before any shorter word that it holds. */
  private static final List<String> CHINESE =
      List.of(
          """
          差不多 优化 调整 修改 修复 改进 改善 改动 完善 完成 更新 处理 整理 清理 重构 提升 解决 搞定 \
          继续 进行 推进 一下 一些 一点 一番 若干 部分 相关 各种 几个 稍微 简单 随便 基本 已经 今天 \
          代码 问题 东西 内容 细节 逻辑 性能 功能 工作 项目 体验 地方 \
          了 的 下 些 点 改 修 弄 搞 做 看 调 好 完 小 又 再 和 把 对 我 儿 啦"""
              .split(" ", -1));

  private EmptyTalk() {}

  /** Whether the text has no other word. */
  static boolean makesUp(String text) {
    String rest = Text.normalize(text).toLowerCase(Locale.ROOT);
    for (String word : CHINESE) {
      rest = rest.replace(word, " ");
    }
    for (String word : rest.split("\\P{L}+", -1)) {
      if (!word.isEmpty() && !ENGLISH.contains(word)) {
        return false;
      }
    }
    return true;
  }
}
