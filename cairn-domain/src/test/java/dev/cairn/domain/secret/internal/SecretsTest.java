package dev.cairn.domain.secret.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private static final String NOISE = "q7Rk2Vx9" + "Lm4Tz8Wb" + "3Nc6Yd1P" + "f5Hg0JsE" + "a2Uo";
  private static final String BEGIN = "-----BEGIN RSA " + "PRIVATE KEY-----";
  private static final String END = "-----END RSA " + "PRIVATE KEY-----";

  static Stream<List<String>> keys() {
    return Stream.of(
        List.of("aws-key", "AKIA" + "Q7RK2VX9LM4TZ8WB"),
        List.of("google-key", "AIza" + NOISE.substring(1)),
        List.of("alibaba-key", "LTAI" + NOISE.substring(16)),
        List.of("github-token", "ghp" + "_" + NOISE),
        List.of("github-token", "github" + "_pat_" + NOISE + "_" + NOISE),
        List.of("gitlab-token", "glpat" + "-" + NOISE.substring(16)),
        List.of("slack-token", "xoxb" + "-1234567-" + NOISE),
        List.of("stripe-key", "sk" + "_live_" + NOISE),
        List.of("api-key", "sk" + "-proj-" + NOISE),
        List.of("jwt", "eyJ" + NOISE + ".eyJ" + NOISE + "." + NOISE),
        List.of("private-key", BEGIN + "\nProc-Type: 4\n" + NOISE + "\nab==\n" + END),
        List.of("private-key", BEGIN + "\n" + NOISE + "\n" + NOISE));
  }

  @ParameterizedTest
  @MethodSource("keys")
  void aKeyIsReplacedAndNamed(List<String> kindAndKey) {
    Secrets.Redaction redaction = Secrets.redact("用了" + kindAndKey.get(1) + " in CI");

    assertThat(redaction.text()).isEqualTo("用了[REDACTED] in CI");
    assertThat(redaction.kinds()).containsExactly(kindAndKey.get(0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgres://app:%s@db.example:5432/shop",
        "redis://:%s@localhost",
        "curl 'https://example.com/?token=%s&page=2'",
        "export DB_PASSWORD=%s",
        "set apiKey: %s.",
        "{\"client_secret\": \"%s\", \"port\": 1}",
        "aws_secret_access_key = %s",
        "Authorization: Bearer %s",
        "数据库密码：%s，别外传"
      })
  void onlyTheValueIsReplaced(String template) {
    assertThat(Secrets.redact(template.replace("%s", NOISE)).text())
        .isEqualTo(template.replace("%s", Secrets.MARK));
  }

  @Test
  void weakPasswordsAreSecretsToo() {
    assertThat(Secrets.redact("password=swordfish pwd: hunter2 mysql://u:p@ss@host").text())
        .isEqualTo("password=[REDACTED] pwd: [REDACTED] mysql://u:[REDACTED]@host");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "token: expires hourly",
        "token: 15-minute lifetime, refresh token: 30days",
        "password: argon2id, never bcrypt",
        "Reverted in 94964db195c52db26f8c58690afecf10585194f7",
        "request 123e4567-e89b-12d3-a456-426614174000 failed",
        "src/main/java/dev/auth/TokenStore.java:120",
        "private_key=/etc/ssl/private/site2024.pem PWD=/home/app",
        "token=$GITHUB_TOKEN secret: ${{ secrets.KEY }} password=<yours>",
        "token = process.env.TOKEN; secret=readSecret(path); token=API_TOKEN",
        "max_token=100000 and token == expected",
        "use sk-learn-compatible-estimators-for-the-task-runner",
        "git@example.com:team/repo.git and https://example.com:8443/a@b",
        "postgres://app:${PASSWORD}@db/shop",
        "Bearer authentication-middleware is enough",
        "the file starts with " + BEGIN + " as usual",
        "令牌：每小时过期"
      })
  void ordinaryTextIsUntouched(String text) {
    assertThat(Secrets.redact(text)).isEqualTo(new Secrets.Redaction(text, List.of()));
  }

  @Test
  void redactingTwiceFindsNothingMore() {
    List<String> parts = new ArrayList<>(keys().map(key -> key.get(1)).toList());
    parts.addAll(List.of("token", "password", "=", ": ", "\"", " ", "://u:", "@h", "-", NOISE));
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      String text = random.ints(8, 0, parts.size()).mapToObj(parts::get).reduce("", String::concat);
      String once = Secrets.redact(text).text();

      assertThat(Secrets.redact(once)).isEqualTo(new Secrets.Redaction(once, List.of()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"eyJ-", "://a:", "token=$", "token=\"", "token=a.", BEGIN, "Bearer "})
  void longRepetitiveTextIsSurvived(String unit) {
    String text = unit.repeat(200_000 / unit.length()) + "\nthe end";

    assertThat(Secrets.redact(text).text()).endsWith("\nthe end");
  }
}
