package dev.cairn.runtime;

import dev.cairn.application.SharedPorts;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.runtime.project.Folders;
import dev.cairn.runtime.project.FoundProject;
import dev.cairn.runtime.text.O200kTokenCounter;
import dev.cairn.runtime.text.SnowballStemmer;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** What was chosen in the builder, with the environment's answer for the rest. */
final class Settings {
  private final Map<String, String> environment;
  private final Path userHome;
  private final Path home;
  private final SharedPorts shared;

  Settings(
      Map<String, String> environment,
      Optional<Path> home,
      Clock clock,
      Optional<Language> language,
      Optional<TokenCounter> tokens) {
    this.environment = environment;
    // The JVM's user.home ignores $HOME.
    userHome = Folders.real(folder("HOME").orElse(Path.of(System.getProperty("user.home"))));
    this.home =
        Folders.real(
            home.orElse(folder("CAIRN_HOME").orElse(userHome.resolve(FoundProject.STORE))));
    shared =
        new SharedPorts(
            clock,
            language.orElse(Languages.chosenBy(environment)),
            tokens.orElse(new O200kTokenCounter(cacheRoot())),
            new SnowballStemmer(),
            Settings::entropy);
  }

  Path userHome() {
    return userHome;
  }

  /** Cairn's own folder, usually {@code ~/.cairn}. */
  Path home() {
    return home;
  }

  Path cacheRoot() {
    return home.resolve("cache");
  }

  SharedPorts shared() {
    return shared;
  }

  Map<String, String> environment() {
    return environment;
  }

  private Optional<Path> folder(String variable) {
    String value = environment.getOrDefault(variable, "");
    return value.isBlank() ? Optional.empty() : Optional.of(Path.of(value));
  }

  /** Processes that start in the same instant must not make the same ids. */
  private static long entropy() {
    return ThreadLocalRandom.current().nextLong()
        ^ (ProcessHandle.current().pid() * 0x9E3779B97F4A7C15L);
  }
}
