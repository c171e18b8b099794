package dev.cairn.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTest {
  private static final Message HELP = Message.verbatim("");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      use one --why a                | [use, one] [a] []
      --why=a=b use -5 --no x --no=y | [use, -5] [a=b] [x, y]
      --why -x @use                  | [@use] [-x] []
      use --why a -- --no -h         | [use, --no, -h] [a] []
      --bad -h                       | [] [] []
      use --why                      | A value for --why is missing.
      use --why --json               | A value for --why is missing.
      use --why -- a                 | A value for --why is missing.
      --why a                        | A value for TEXT is missing.
      use --why a --why b            | --why may be given only once.
      use --wyh a                    | Unknown option --wyh.
      use --json=true                | Unknown option --json=true.
      use --why too slow             | "slow" follows the value of --why
      """)
  void aCommandLineIsRead(String line, String expected) {
    Syntax syntax = new Syntax("cairn decide", HELP, Language.ENGLISH);
    Parameter text = syntax.words("TEXT", HELP);
    Parameter why = syntax.option("--why", "WHY", HELP);
    Parameter no = syntax.repeatable("--no", "NO", HELP);
    CommonOptions.addTo(syntax);
    String outcome;
    try {
      syntax.parse(List.of(line.split(" ")));
      outcome = text.values() + " " + why.values() + " " + no.values();
    } catch (CairnException e) {
      outcome = e.getMessage();
    }

    assertThat(outcome).startsWith(expected);
  }
}
