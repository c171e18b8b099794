package dev.cairn.domain.gotcha.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.shell.internal.ShellLine;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GotchasTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          npm test hangs in a terminal           | cd web && npm test -- cart   | true
          npm test hangs in a terminal           | npm run lint                 | false
          npm test hangs in a terminal           | echo npm test                | false
          npm test hangs in a terminal           | CI=1 npm test                | false
          `npm run build` runs out of memory     | npm run build                | true
          npm run build runs out of memory       | npm run dev                  | false
          Git rebase -i loses notes              | git rebase -i main           | true
          git rebase -i loses notes              | git rebase main              | false
          git hooks do not fire in a worktree    | git status                   | false
          `git` is slow here                     | git status                   | false
          pytest skips the slow suite            | pytest tests/a.py            | true
          scripts/deploy.sh overwrites the keys  | ./scripts/deploy.sh staging  | true
          sed -i fails on macOS                  | sed -i s/a/b/ f              | true
          Lint says "not formatted (gofmt)"      | gofmt -w .                   | false
          prisma migrate dev hangs in CI         | npx prisma migrate dev       | true
          prisma migrate dev hangs in CI         | prisma migrate deploy        | false
          sed -i fails on macOS                  | sed -n 1p f                  | false
          Users cannot find their orders         | find . -name a               | false
          运行 make docs 会删掉手写的页面          | make docs                    | true
          """)
  void tellsOfAGotchaBeforeItsCommand(String symptom, String line, boolean told) {
    assertThat(CommandGotchas.about(line, ShellLine.commandsOf(line), List.of(gotcha(symptom))))
        .hasSize(told ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Tests fail with ECONNREFUSED on port 5432 when Docker is down | Error: connect ECONNREFUSED 127.0.0.1:5432 | true
          Tests fail with ECONNREFUSED on port 5432 when Docker is down | Error: connect ECONNREFUSED 127.0.0.1:6379 | false
          ECONNRESET in CI                          | read ECONNRESET at TCP.onStreamRead                | true
          Cannot find module 'sharp'                | Error: Cannot find module 'sharp'                  | true
          Cannot find module 'sharp'                | Error: Cannot find module './cart'                 | false
          `npm test` says "address already in use"  | listen: address already in use :::3000             | true
          The build dies with heap out of memory    | FATAL ERROR: JavaScript heap out of memory         | true
          ImportError: No module named app          | ImportError: No module named 'yaml'                | false
          database is locked                        | sqlite3.OperationalError: database is locked       | true
          The order total is wrong                  | wrong number of arguments: total, order            | false
          Tests fail with exit code 1               | Exit code 1                                        | false
          npm test hangs                            | npm ERR! Test failed                               | false
          buf fails with permission denied          | open /etc/x: permission denied                     | false
          buf fails with permission denied          | buf: permission denied                             | true
          启动时报错 NoSuchBeanDefinitionException   | org.spring.NoSuchBeanDefinitionException: none     | true
          """)
  void knowsASymptomInAnError(String symptom, String error, boolean told) {
    String output = "Exit code 1\n\u001b[31m" + error + "\u001b[0m\n";

    assertThat(FailureGotchas.behind("npm test", output, List.of(gotcha(symptom))))
        .hasSize(told ? 1 : 0);
  }

  private static Entry gotcha(String symptom) {
    return Entry.builder("mem_1", EntryType.EXPERIMENT, symptom, Instant.EPOCH)
        .instruction("Set CI=1.")
        .build();
  }
}
