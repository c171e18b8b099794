package dev.cairn.domain.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellLineTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "pip install tenacity",
        "cd api && . .venv/bin/activate; pip3 install -U 'tenacity>=8' 2>&1 | tail -n 3",
        "sudo -u app env PIP_QUIET=1 timeout 60 python3.12 -m pip install Tenacity==8.2",
        "bash -lc \"uv add --group dev 'tenacity[doc]'\"",
        "PKG=tenacity; PIP='uv pip'; $PIP install \"${PKG}\"",
        "for p in tenacity; do pip install $p; done",
        "if ! pip show x >/dev/null; then poetry add tenacity@^8; fi",
        "echo \"done: $(pip install tenacity)\"",
        "(pip install \\\n  tenacity) &> log",
        "bash <<'EOF'\npip install tenacity\nEOF",
        "cat <<EOF > notes\nit's\nEOF\npip install tenacity # for retries",
        ".venv\\Scripts\\pip.exe install tenacity",
        "cmd /c pip install tenacity"
      })
  void findsAnInstallHoweverItIsStarted(String line) {
    assertThat(installed(line)).containsExactly("pypi tenacity");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo pip install tenacity",
        "grep -rn 'a; pip install tenacity' docs",
        "pip uninstall -y tenacity",
        "pip show tenacity",
        "pip install --dry-run tenacity",
        "pip install -r tenacity -e ./tenacity dist/tenacity-1.whl",
        "pip install . > tenacity",
        "ls # && pip install tenacity",
        "git commit -m \"Stop it && pip install tenacity\"",
        "git commit -m \"$(cat <<'EOF'\nDon't (ever)\npip install tenacity\nEOF\n)\"",
        "cat > setup.sh <<-EOF\n\tpip install tenacity\n\tEOF",
        "echo $'it\\'s; pip install tenacity'",
        "steps=(pip install tenacity)",
        "command -v pip install tenacity",
        "ssh build pip install tenacity",
        "pip install $UNKNOWN",
        "npm run add moment",
        "npm install",
        "go get github.com/pkg/errors@none",
        "go install ./cmd/..."
      })
  void takesNoMentionForAnInstall(String line) {
    assertThat(installed(line)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "npm i -D @types/node@20 -w web | npm @types/node",
        "pnpm --filter web add -w moment | npm moment",
        "yarn workspace web add when@npm:moment@2 | npm moment",
        "bun add moment | npm moment",
        "cargo +nightly add serde@1 -F derive | cargo serde",
        "go get -u github.com/go-chi/chi/v5/middleware@latest | go github.com/go-chi/chi/v5",
        "go get gopkg.in/yaml.v2 | go gopkg.in/yaml.v2",
        "gem install thin -v 1.8 | rubygems thin",
        "bundle add thin --group test | rubygems thin",
        "composer require Monolog/Monolog:^3 | composer monolog/monolog",
        "dotnet add Shop.csproj package Newtonsoft.Json -v 13 | nuget Newtonsoft.Json"
      })
  void knowsEachPackageManager(String line, String expected) {
    assertThat(installed(line)).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "git push --force, git -C web push origin main --force, true",
    "git push --force, git push --force-with-lease, false",
    "git push --force, git log --grep push --force, false",
    "git commit --no-verify, git commit -m Fix --no-verify, true",
    "git -c core.hooksPath=x, git -c core.hooksPath=x commit, true",
    "sudo, ls && sudo make, true",
    "./gradlew clean, ../gradlew clean build, true",
    "pytest, uv run pytest, false",
    "npm, npm --help, false"
  })
  void matchesACommandByItsFirstWords(String pattern, String line, boolean expected) {
    assertThat(
            ShellLine.commandsOf(line).stream()
                .anyMatch(CommandPattern.of(pattern).orElseThrow()::matches))
        .isEqualTo(expected);
  }

  @Test
  void followsTheFolderThroughSubshells() {
    assertThat(ShellLine.commandsOf("(cd /tmp; cd a; one); two"))
        .extracting(command -> command.program() + " " + command.folder())
        .endsWith("one /tmp/a", "two ");
  }

  @Test
  void readsAnyTextToItsEnd() {
    String[] parts =
        "pip |install |x|'|\"|`|$(|)|(|$|{|}|<<|E\n|\n|\\|#|=|;|&|>|sh -c |eval |$'|$((|cd "
            .split("\\|", -1);
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      StringBuilder line = new StringBuilder();
      random.ints(random.nextInt(14), 0, parts.length).forEach(at -> line.append(parts[at]));
      assertThat(installed("npm i first\n" + line)).as("%s", line).startsWith("npm first");
    }
    for (String bomb : List.of("$(", "sudo ", "eval ", "a=$a$a$a$a;", "cd a;")) {
      assertThat(installed("a=x; npm i first;" + bomb.repeat(50_000))).containsExactly("npm first");
    }
  }

  private static List<String> installed(String line) {
    return ShellLine.commandsOf(line).stream()
        .flatMap(command -> Installer.packagesOf(command).stream())
        .map(it -> it.ecosystem() + " " + it.name())
        .toList();
  }
}
