package dev.cairn.git.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.repository.Dependency;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportFindingsTest extends CheckScenario {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          moment                 | a.ts    | import m from 'moment/min';                | true
          moment                 | a.js    | const m = require("moment")                | true
          @scope/kit             | a.js    | } from '@scope/kit/part'                   | true
          moment                 | a.js    | import m from './moment'                   | false
          moment                 | a.js    | // const m = require('moment')             | false
          moment                 | a.js    | expect(out).toBe("require('moment')")      | false
          moment                 | a.md    | import m from 'moment'                     | false
          moment                 | examples/a.js | import m from 'moment'               | false
          punycode               | a.js    | import p from 'punycode'                   | false
          tenacity               | a.py    | from tenacity.wait import wait_fixed       | true
          pyyaml                 | a.py    | import os, yaml as y                       | true
          tenacity               | a.py    | from .tenacity import retry                | false
          tenacity               | a.py    | import tenacity into your script           | false
          github.com/pkg/errors  | a.go    | pkgerrors "github.com/pkg/errors"          | true
          github.com/pkg/errors  | a.go    | "errors"                                   | false
          github.com/go-chi/chi  | a.go    | "github.com/go-chi/chi/v5"                 | false
          lazy-static            | a.rs    | use lazy_static::lazy_static;              | true
          directories            | a.rs    | use directories::PROJECT_DIRS;             | false
          rest-client            | a.rb    | require 'rest-client'                      | true
          org.projectlombok:lombok | A.java | import lombok.Data;                       | true
          joda-time:joda-time    | A.java  | import org.joda.time.DateTime;             | true
          commons-lang:commons-lang | A.java | import org.apache.commons.lang3.Range;   | false
          redis                  | com/shop/A.java | import com.shop.redis.Keys;        | false
          Newtonsoft.Json        | A.cs    | using Newtonsoft.Json.Linq;                | true
          Newtonsoft.Json        | A.cs    | using System.Text.Json;                    | false
          guzzlehttp/guzzle      | a.php   | use GuzzleHttp\\Client;                    | true
          """)
  void findsAnImportOfAForbiddenPackage(String name, String file, String line, boolean found) {
    entries.add(forbidding("dependency:" + name).origin(Origin.CONFIRMED).build());

    assertThat(check(new ChangeScope.Edit(file, "", "\n  " + line)).findings())
        .map(it -> it.blocks() + " " + it.location().line())
        .isEqualTo(found ? List.of("true 2") : List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a.js   | import m from 'moment'  | /* Before:         | */
          a.js   | import m from 'moment'  | const input = `    | `; glob('src/*') // a ` or /*
          a.py   | import moment           | '''Do not write:   | ''' # it's '''
          A.java | import moment.Clock;    | /** It's a sample: | */ char c = '"';
          """)
  void passesAnImportInsideACommentOrAString(String file, String line, String open, String close) {
    entries.add(forbidding("dependency:moment").build());
    String text = String.join("\n", open, line, close, line);

    assertThat(check(new ChangeScope.Edit(file, "", text)).findings())
        .map(it -> it.location().line())
        .containsExactly(4);
  }

  @Test
  void passesAnImportThatWasOnlyRewordedOrMoved() {
    entries.add(forbidding("dependency:moment").build());
    repo.write("a.js", "import { a } from 'moment'\n").commit("Start");
    repo.delete("a.js").write("b.js", "import { a, b } from 'moment'\n");

    assertThat(found()).isEmpty();
  }

  @Test
  void passesAnImportThatAnotherOfTheProjectsPackagesExplains() {
    entries.add(forbidding("dependency:junit:junit").build());
    repo.write("A.java", "import org.junit.jupiter.api.Test;\n");
    assertThat(found()).hasSize(1);

    declared.add(new Dependency("maven", "org.junit.jupiter:junit-jupiter"));
    assertThat(found()).isEmpty();
  }

  @Test
  void blocksAPackageThatIsStillDeclaredOnlyByAWrittenRule() {
    declared.add(new Dependency("npm", "moment"));
    entries.add(rejection("moment").origin(Origin.CONFIRMED).build());
    entries.add(forbidding("dependency:moment").origin(Origin.CONFIRMED).build());
    repo.write("a.js", "import m from 'moment'\n");

    assertThat(found()).containsExactly("blocker a.js:1", "warning a.js:1");
  }
}
