package dev.cairn.domain.recall.internal.words;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The common words of the built-in domains, in English and Chinese. */
public final class Topics {
  private static final int LONGEST_WORD = 3;

  /** Each line is a domain, followed by its words. */
  private static final String TABLE =
      """
      api-layer api endpoint restful graphql grpc rpc openapi swagger 接口 端点 网关
      auth authentication authenticate authorization authorisation authorize login logout signin \
      signup oauth oidc sso saml jwt password credential 认证 鉴权 授权 登录 登陆 登出 密码 認証
      database db sql orm postgres postgresql mysql sqlite mongodb 数据库 数据表 建表 事务
      state-management redux zustand mobx vuex pinia reducer 状态管理
      frontend-framework frontend ui react vue angular svelte css 前端 界面
      testing test mock fixture coverage assertion 测试 单测 断言 覆盖率 テスト
      deployment deploy rollout docker kubernetes helm devops 部署 上线 发布 运维
      monitoring monitor metric alert alerting logging tracing observability telemetry \
      监控 告警 报警 日志 指标 埋点
      architecture architectural microservice monolith layering 架构 微服务 单体 分层
      performance perf latency throughput slow faster optimize optimise benchmark \
      性能 延迟 吞吐 优化 卡顿
      security secure vulnerability encrypt encryption xss csrf cve 安全 漏洞 加密 攻击""";

  private static final Map<String, String> DOMAIN_OF_WORD = readTable();

  private Topics() {}

  /** The built-in domains that a text speaks of, in the order in which it does. */
  public static Set<String> of(Words words) {
    Set<String> domains = new LinkedHashSet<>();
    for (int from = 0; from < words.size(); from++) {
      int limit = Math.min(words.size(), from + LONGEST_WORD + 1);
      for (int to = from + 1; to <= limit; to++) {
        String domain = domainOf(words.join(from, to));
        if (domain != null) {
          domains.add(domain);
        }
        if (to < limit && words.get(to).joint() == Word.Joint.APART) {
          break;
        }
      }
    }
    return domains;
  }

  private static @Nullable String domainOf(String word) {
    String domain = DOMAIN_OF_WORD.get(word);
    return domain == null && word.endsWith("s")
        ? DOMAIN_OF_WORD.get(word.substring(0, word.length() - 1))
        : domain;
  }

  private static Map<String, String> readTable() {
    Map<String, String> domainOfWord = new HashMap<>();
    for (String line : TABLE.split("\n", -1)) {
      String[] words = line.split(" ", -1);
      for (String word : words) {
        domainOfWord.put(word.replace("-", ""), words[0]);
      }
    }
    return Collections.unmodifiableMap(domainOfWord);
  }
}
