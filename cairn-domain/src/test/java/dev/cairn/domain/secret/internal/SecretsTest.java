package dev.cairn.domain.secret.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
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

  /** Each line has a place for a password or for a key. */
  static Stream<String> labelled() throws IOException {
    return linesOf("labelled.txt");
  }

  @ParameterizedTest
  @MethodSource("labelled")
  void aLabelledSecretIsReplacedWhateverItLooksLike(String template) {
    String place = template.contains("{key}") ? "{key}" : "{password}";
    List<String> secrets =
        place.equals("{key}")
            ? List.of(NOISE, "9f3c1a7be0d24c58" + "a6b1f07e3d92c4ab")
            : List.of(NOISE, "hunter22", "Tr0ub4dor&3", "Winter-2031!");

    assertThat(secrets)
        .map(secret -> Secrets.without(template.replace(place, secret)))
        .containsOnly(template.replace(place, Secrets.MARK));
  }

  static Stream<String> ordinary() throws IOException {
    return linesOf("ordinary.txt");
  }

  @Test
  void weakPasswordsAreSecretsToo() {
    assertThat(Secrets.redact("password=swordfish pwd: hunter2 mysql://u:p@ss@host").text())
        .isEqualTo("password=[REDACTED] pwd: [REDACTED] mysql://u:[REDACTED]@host");
  }

  @ParameterizedTest
  @MethodSource("ordinary")
  @ValueSource(strings = "the file starts with " + BEGIN + " as usual")
  void ordinaryTextIsUntouched(String text) {
    assertThat(Secrets.redact(text)).isEqualTo(new Secrets.Redaction(text, List.of()));
  }

  @Test
  void redactingTwiceFindsNothingMore() {
    List<String> parts = new ArrayList<>(keys().map(key -> key.get(1)).toList());
    parts.addAll(List.of("token", "password", "=", ": ", "\"", " ", "://u:", "@h", "-", NOISE));
    parts.addAll(List.of("curl -u a:", "Cookie: a=", ";", "|", "\n|-|\n", "<", ">", "--", "密码"));
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      String text = random.ints(8, 0, parts.size()).mapToObj(parts::get).reduce("", String::concat);
      String once = Secrets.redact(text).text();

      assertThat(Secrets.redact(once)).isEqualTo(new Secrets.Redaction(once, List.of()));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "curl ",
        "Cookie: a=b; ",
        "token ",
        "<token>",
        "token:\n",
        "|-",
        "密码",
        "echo x |",
        "key=Abc",
        "token=a&b",
        "eyJ-",
        "://a:",
        "token=$",
        "token=\"",
        "token=a.",
        BEGIN,
        "Bearer "
      })
  void longRepetitiveTextIsSurvived(String unit) {
    String text = unit.repeat(65_536 / unit.length()) + "\nthe end";

    assertThat(Secrets.redact(text).text()).endsWith("\nthe end");
  }

  private static Stream<String> linesOf(String resource) throws IOException {
    try (InputStream in = SecretsTest.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8).lines().map(line -> line.replace("\\n", "\n"));
    }
  }
}
