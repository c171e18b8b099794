package dev.cairn.domain.trail.internal.rule;

import java.util.List;

/** How rules are stated in Chinese, along the lines of the {@link EnglishCues}. */
final class ChineseCues {
  static final Phrases PASSING = Phrases.of("暂时|先别|先不|这次|本次|今天|刚才|为什么|会不会|吗");

  static final List<Cue> PLEAS =
      List.of(
          Cue.of("多少遍|说过多少次|说了多少次|跟你说过|又忘了|你怎么又"),
          Cue.of("加到|写到|写进|记到|记在|加进").and("claude|agents|记忆"));

  private static final String ORDER = "都|不要|别|禁止|不准|不许|不能|不用|必须|统一|只用|只能|要先|先问|记得|请|改用|用|一定要";

  private static final String REACH =
      """
      ^ 以后|^ 下次|^ 每次|^ 之后都|^ 所有|^ 任何|^ 凡是|^ 默认|这个项目|本项目|我们项目|项目里
      项目中|这个仓库|我们团队|我们这边|全项目|这台机器|未经
      """;

  static final List<Cue> STATEMENTS =
      List.of(
          Cue.of(REACH).and(ORDER).butNot("都会|再说|用户|都是空|都没|都报"),
          Cue.of(
              """
                  今后|从今|从现在|往后|以后都|以后别|以后不要|永远不要|永远别|再也不|别再|不要再
                  任何时候|一律|切记|务必|严禁|^ 禁止|^ 不准|^ 不许|^ 不允许|^ 尽量|统一是|千万别
                  千万不要|绝对不能|绝对不要|^ 不要用|^ 别用|^ 不要使用|统一用|统一走|都放在|都要
                  ^ 一定要|每次都要
                  """),
          Cue.of("^ 不要|^ 别").and("直接|手动|手改|随便|擅自"),
          Cue.of("^ 记住|请记住|要记住|给我记住|^ 记一下|记下来|^ 记着|^ 牢记").butNot("记住密码"),
          Cue.of("约定是|的约定|规矩|规范是|的规范|原则是|团队规定|公司规定|惯例|红线|铁律|有个坑").butNot("按照|根据|加一"),
          Cue.of(
              """
              我们不用|我们只用|我们统一|我们都用|我们从不|我们决定|我们不做|我们不写|已经放弃
              我们不支持|踩过坑|就这么定|我讨厌|我习惯|我不喜欢
              """),
          Cue.of("试过|用过|^ 上次用").and("结果|不行|失败|放弃|回滚|坑|别|所以").butNot("还是"));

  private ChineseCues() {}
}
