package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.ArrayList;
import java.util.List;

/** Ruff's {@code banned-api}, which holds only where its rule, TID251, is selected. */
final class RuffBans {
  private RuffBans() {}

  static void read(ToolFile file) throws Unparsable {
    if (!file.text().contains("banned-api")) {
      return;
    }
    DocumentValue ruff = file.document().memberOrSelf("tool").memberOrSelf("ruff");
    DocumentValue lint = ruff.memberOrSelf("lint");
    List<String> selected = new ArrayList<>();
    for (DocumentValue table : List.of(ruff, lint)) {
      selected.addAll(table.get("select").scalars());
      selected.addAll(table.get("extend-select").scalars());
    }
    boolean on =
        ruff.has("extend") || Lists.any(selected, code -> code.matches("ALL|TID(?:2|25|251)?"));
    if (on && !lint.get("ignore").scalars().contains("TID251")) {
      for (DocumentValue ban : lint.get("flake8-tidy-imports").get("banned-api").members()) {
        file.rule(file.lineOf(ban), "Ruff bans", ban.key())
            .naming(List.of(ban.key()))
            .holdingFor(Patterns.scope(file, List.of()))
            .saying(ban.get("msg").text());
      }
    }
  }
}
