package dev.cairn.domain.secret.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A credential that is known by its form, or by its place in a URL or a header.
 *
 * @param regex has the secret as its first group. It is compiled only for text with a hint, and its
 *     repetitions are bounded or never backtrack
 * @param hints text without any of these, at the start of a word, cannot match
 */
record Shape(String kind, String regex, List<String> hints) {
  private static final String KEY_LABEL = "[A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----";

  /** A key that was pasted without its last line ends where its Base64 does. */
  private static final String PRIVATE_KEY =
      "(-----BEGIN"
          + KEY_LABEL
          + "(?:(?:[^-]++|-(?!----))*+-----END"
          + KEY_LABEL
          + "|(?:(?:\\s|\\\\[rn])*+[A-Za-z0-9+/=]{16,}+)++))";

  static final List<Shape> KNOWN =
      List.of(
          new Shape("private-key", PRIVATE_KEY, List.of("-----BEGIN")),
          key("aws-key", "[A-Z0-9]{16}(?![A-Za-z0-9])", "AKIA", "ASIA", "ABIA", "ACCA"),
          key("google-key", "[\\w-]{24,}+", "AIza", "GOCSPX-", "ya29."),
          key("alibaba-key", "[A-Za-z0-9]{12,}+", "LTAI"),
          key("tencent-key", "[A-Za-z0-9]{28,}+", "AKID"),
          key("digitalocean-token", "[a-f0-9]{32,}+", "dop_v1_", "doo_v1_"),
          key("github-token", "\\w{20,}+", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"),
          key("gitlab-token", "[\\w-]{20,}+", "glpat-", "glrt-", "gldt-", "glptt-"),
          key("atlassian-token", "[\\w=-]{28,}+", "ATATT", "ATCTT", "ATBB"),
          key("slack-token", "\\d[\\w-]{10,}+", "xoxb-", "xoxp-", "xoxa-", "xoxs-", "xapp-"),
          key("stripe-key", "[A-Za-z0-9]{16,}+", "sk_live_", "sk_test_", "rk_live_", "whsec_"),
          key("api-key", "(?=[\\w-]{0,40}[A-Za-z0-9]{20}|[\\w-]{80})[\\w-]++", "sk-"),
          key("api-key", "[A-Za-z0-9]{30,}+", "npm_", "hf_", "gsk_", "xai-"),
          key("api-key", "[\\w-]{30,}+", "pypi-AgE"),
          key("api-key", "[\\w-]{22}\\.[\\w-]{40,}+", "SG."),
          key(
              "api-key",
              "[A-Za-z0-9]{32,}+",
              "shpat_",
              "shpss_",
              "lin_api_",
              "ntn_",
              "r8_",
              "pplx-"),
          key(
              "api-key",
              "(?=[\\w-]{0,40}\\d)[\\w-]{24,}+",
              "hvs.",
              "dckr_pat_",
              "glsa_",
              "sntrys_",
              "sbp_",
              "tskey-",
              "PMAK-"),
          key("private-key", "[A-Z0-9]{50,}+", "AGE-SECRET-KEY-"),
          new Shape(
              "jwt", "(?<![\\w-])(eyJ[\\w-]{8,}+\\.[\\w-]*+(?:\\.[\\w-]*+){1,3})", List.of("eyJ")),
          new Shape(
              "webhook",
              "(?:hooks\\.slack\\.com/services/|/api/webhooks/(?=\\d{15})|/bot/v2/hook/|api\\.telegram\\.org/bot)([\\w/:-]{24,}+)",
              List.of("hooks.slack", "/api/webhooks/", "/bot/v2/hook/", "api.telegram")),
          new Shape(
              "url-password",
              "://[^\\s:/?#\\[]{0,128}+:(?![$<{*]|\\d++[,;])([^\\s/?#\"]{1,256})@(?=[\\w\\[])",
              List.of("://")),
          new Shape(
              "url-password", "://(?=[\\w-]{0,40}\\d)([\\w-]{20,}+):?@(?=\\w)", List.of("://")),
          new Shape(
              "authorization",
              "(?i)(?:bearer |authorization[\"']?[:=,] ?[\"']?(?:[a-z-]{3,12}+ )?)"
                  + "(?=[\\w.~+/-]{0,40}[\\d=]|(?-i:(?:[a-z]{0,4}[A-Z]){6}))([\\w.~+/=-]{12,}+)",
              List.of("Bearer ", "bearer ", "Authorization", "authorization", "AUTHORIZATION")),
          new Shape(
              "cookie",
              "(?:(?i:cookie)[\"']?(?:: ?| (?=[\"']))[\"']?|\\G(?!\\A)(?=;))(?:;? ?[\\w.-]{1,64}+=[^;\\s]{0,512}+){0,20}?"
                  + ";? ?[\\w.-]{1,64}+=(?=[\\w%.~+/=:-]{0,40}\\d)(?=[\\d%.:-]*+[A-Za-z])([\\w%.~+/=:-]{12,}+)",
              List.of("Cookie", "cookie")));

  private static Shape key(String kind, String rest, String... prefixes) {
    String anyPrefix = String.join("|", prefixes).replace(".", "\\.");
    return new Shape(
        kind, "(?<![A-Za-z0-9])((?:" + anyPrefix + ")" + rest + ")", List.of(prefixes));
  }

  String redact(String text) {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    for (Matcher match = Pattern.compile(regex).matcher(text); match.find(); ) {
      safe.append(text, copied, match.start(1)).append(Secrets.MARK);
      copied = match.end(1);
    }
    return safe.append(text, copied, text.length()).toString();
  }
}
