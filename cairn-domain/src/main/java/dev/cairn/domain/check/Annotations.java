package dev.cairn.domain.check;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A report as workflow commands of GitHub Actions, which shows only the first few of each level.
 */
record Annotations(CheckReport report, Language language) {
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    report.liftings().forEach(change -> lines.add(command("warning", "", change.lifting())));
    for (Finding finding : report.findings()) {
      String place =
          "file="
              + property(report.folder() + finding.location().file())
              + ",line="
              + finding.location().line()
              + ",";
      lines.add(command(finding.blocks() ? "error" : "warning", place, finding.explanation()));
    }
    report.warnings().forEach(warning -> lines.add(command("warning", "", warning)));
    report.otherChanges().forEach(change -> lines.add(command("notice", "", change.line())));
    return lines;
  }

  private String command(String level, String place, Message text) {
    return "::" + level + " " + place + "title=Cairn::" + data(Text.oneLine(language.say(text)));
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
