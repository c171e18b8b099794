package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;

/** Clippy's disallowed items and cargo-deny's bans. Each is a string, or a table with a reason. */
final class RustBans {
  private RustBans() {}

  static void readClippy(ToolFile file) throws Unparsable {
    DocumentValue settings = file.document();
    for (String kind : List.of("methods", "types", "macros", "fields")) {
      DocumentValue list = settings.get("disallowed-" + kind);
      for (DocumentValue ban : list.items()) {
        DocumentValue path = ban.memberOrSelf("path");
        file.rule(file.lineOf(path), "Clippy bans", path.text())
            .naming(List.of(path.text()))
            .qualified(" in favour of ", ban.get("replacement").scalars())
            .holdingFor(Patterns.scope(file, List.of()))
            .saying(ban.get("reason").text())
            .saying(file.commentOn(path, list));
      }
    }
  }

  static void readCargoDeny(ToolFile file) throws Unparsable {
    DocumentValue list = file.document().get("bans").get("deny");
    for (DocumentValue ban : list.items()) {
      // Such a crate is welcome, in one version.
      if (!ban.get("deny-multiple-versions").scalar().equals("true")) {
        DocumentValue crate = ban.memberOrSelf("crate", "name");
        file.rule(file.lineOf(crate), "cargo-deny bans", crate.text())
            .naming(List.of(crate.text().split("[@:]", 2)[0]))
            .qualified(" ", Lists.filter(ban.get("version").scalars(), it -> !it.equals("*")))
            .qualified(" in favour of ", ban.get("use-instead").scalars())
            .qualified(", except through ", ban.get("wrappers").scalars())
            .holdingFor(Patterns.scope(file, List.of()))
            .saying(ban.get("reason").text())
            .saying(file.commentOn(crate, list));
      }
    }
  }
}
