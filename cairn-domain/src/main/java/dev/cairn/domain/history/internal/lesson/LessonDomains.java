package dev.cairn.domain.history.internal.lesson;

import dev.cairn.domain.memory.internal.Domains;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a lesson's domain in the words of its packages, paths or title. */
public final class LessonDomains {
  public static final String TESTING = "testing";
  public static final String TOOLING = "tooling";

  /** The first domain that has one of the words wins. */
  private static final List<Map.Entry<String, Set<String>>> VOCABULARY =
      List.of(
          topic(
              TESTING,
              "test tests testing spec junit testng pytest jest mocha karma jasmine vitest cypress playwright rspec minitest phpunit mock mockito mockwebserver hamcrest assertj chai sinon coverage codecov nodeunit testify phantomjs enzyme"),
          topic(
              TOOLING,
              "lint eslint tslint pylint flake8 ruff black isort autoflake mypy prettier rubocop checkstyle phpstan webpack rollup vite esbuild babel grunt gulp rake wheel twine setuptools typescript typings types husky mkdocs sphinx rdoc yard"),
          topic(
              "auth",
              "auth oauth oauth2 jwt login oidc saml passport authentication authorization"),
          topic(
              "security",
              "security tls ssl openssl crypto cryptography bcrypt acme csrf xsrf xss hsts bouncycastle certificate"),
          topic(
              "database",
              "db database sql sqlite mysql postgres postgresql pg mongo mongodb mongoose redis orm hibernate jdbc jpa prisma sequelize typeorm knex sqlalchemy gorm diesel migrations"),
          topic("state-management", "redux mobx zustand vuex pinia recoil jotai xstate"),
          topic(
              "frontend-framework",
              "react vue angular svelte jquery tailwind tailwindcss bootstrap css sass frontend ui"),
          topic(
              "monitoring",
              "log logs logger logging log4j logback slf4j metrics prometheus sentry tracing opentelemetry micrometer winston pino"),
          topic(
              "deployment",
              "docker dockerfile kubernetes k8s helm terraform deploy deployment ci travis workflows"),
          topic("performance", "cache caching perf performance benchmark"),
          topic(
              "api-layer",
              "api http https rest graphql grpc trpc axios fetch request requests xhr url urllib3 okhttp httpcore header headers router routes express"));

  private static final Set<String> PLAIN_FOLDERS =
      PlainWords.set("app internal java lib main pkg source src helpers util utils");

  private LessonDomains() {}

  /** The domain of the first text that has one. */
  public static Optional<String> of(List<String> texts) {
    for (String text : texts) {
      List<String> words = PlainWords.of(text);
      for (Map.Entry<String, Set<String>> topic : VOCABULARY) {
        if (!Collections.disjoint(topic.getValue(), words)) {
          return Optional.of(topic.getKey());
        }
      }
    }
    return Optional.empty();
  }

  /** For a change to code: a known domain, or else the name of the file's folder. */
  public static String ofCode(String path, String title) {
    int slash = path.lastIndexOf('/');
    String folder = slash < 0 ? "" : path.substring(path.lastIndexOf('/', slash - 1) + 1, slash);
    String name = String.join("-", PlainWords.of(folder));
    boolean telling =
        Domains.isWellFormed(name)
            && !Character.isDigit(name.charAt(0))
            && !PLAIN_FOLDERS.contains(name);
    return Stream.of(path.substring(slash + 1), title, folder)
        .flatMap(text -> of(List.of(text)).stream())
        .filter(domain -> !isTooling(domain))
        .findFirst()
        .orElse(telling ? name : "core");
  }

  public static boolean isTooling(String domain) {
    return domain.equals(TESTING) || domain.equals(TOOLING);
  }

  private static Map.Entry<String, Set<String>> topic(String domain, String words) {
    return Map.entry(domain, PlainWords.set(words));
  }
}
