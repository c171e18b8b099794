package dev.cairn.domain.proposal.internal;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Set;

/** The words by which a writer takes a thing on, or keeps away from it. */
final class Stances {
  /** Verbs whose object is taken on. */
  static final Set<String> TAKING =
      PlainWords.set(
          "add added adding adopt adopted adopting choose chose install installed installing integrate"
              + " introduce introduced introducing leverage propose recommend reintroduce require"
              + " suggest try use used using");

  /** Verbs after which a thing may be the means: "store sessions in Redis". */
  static final Set<String> BUILDING =
      PlainWords.set(
          "add back bring build built cache expose go handle implement implemented keep migrate migrating"
              + " move moving parse persist publish pull put queue replace replaced replacing rewrite"
              + " retry send serve set split store swap switch switched switching went wrap wrapped write");

  static final Set<String> MEANS = PlainWords.set("back in into on through to up via with");

  /** Words that make a clause the writer's own intent or advice. */
  static final Set<String> INTENT =
      PlainWords.set(
          "i we let ll should could recommend recommendation suggest propose plan next option best");

  static final Set<String> PRAISE =
      PlainWords.set("best choice fit ideal perfect recommended right");

  /** Words whose object is given up or passed over. */
  static final Set<String> PARTING =
      PlainWords.set(
          "delete drop existing like old remove removing replace replaced replacing uninstall unlike");

  static final Set<String> NEGATIONS =
      PlainWords.set(
          "against already avoid avoiding cannot currently neither non scope never no nor not stop without");

  /** Words of a sentence that knows the thing's story. */
  static final Set<String> HISTORY =
      PlainWords.set(
          "abandoned avoided banned cairn considered declined decided deprecated discarded dropped"
              + " forbidden forbids previously rejected rejects removed reverted ruled tried");

  static final Set<String> ARTICLES = PlainWords.set("a an the some");
  static final Set<String> KINDS = PlainWords.set("js library package dependency crate gem");

  /** Words after which "using it" is what was not done. */
  static final Set<String> SHUNNING =
      PlainWords.set("from of over skip skipped skipping than versus vs");

  /** Words later in a sentence that take its proposal back. */
  static final Set<String> OBJECTIONS = PlainWords.set("against but however unnecessary overkill");

  /** What may be about a thing without using it. */
  static final Set<String> TOPICS =
      PlainWords.set(
          "case comment detection doc documentation entry example field flag format note section test");

  /** What a product is used as, or through. */
  static final Set<String> PARTS =
      PlainWords.set(
          "annotation backend backed based broker cache client cluster consumer container database decorator driver"
              + " framework instance integration layer module producer queue sdk server service store topic");

  static final List<String> CHINESE_TAKING =
      List.of(
          "使用", "采用", "改用", "选用", "就用", "会用", "以用", "引入", "安装", "添加", "换成", "迁移到", "切换到", "接入",
          "集成", "建议", "推荐");

  /** Verbs whose object is a product, even if its name is an ordinary word. */
  static final List<String> CHINESE_ADOPTING = List.of("引入", "安装", "迁移到");

  static final List<String> CHINESE_NEGATIONS =
      List.of("不", "没", "未", "别", "避免", "无需", "移除", "去掉", "而非", "目前", "现在", "已经在");
  static final List<String> CHINESE_HISTORY =
      List.of("否决", "放弃", "拒绝", "回滚", "弃用", "禁止", "曾", "排除");

  private Stances() {}
}
