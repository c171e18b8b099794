package dev.cairn.domain.check;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A report in the Static Analysis Results Interchange Format, in which each entry is a rule. */
final class Sarif {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private static final int LONGEST_DESCRIPTION = 1000;

  private Sarif() {}

  static Tree log(CheckReport report, String toolVersion) {
    Map<String, Tree> rules = new LinkedHashMap<>();
    List<Tree> results = new ArrayList<>();
    for (Finding finding : report.findings()) {
      rules.putIfAbsent(finding.entry().id(), rule(finding));
      results.add(result(finding, report.folder()));
    }
    Tree driver =
        new Tree().put("name", "Cairn").put("version", toolVersion).put("rules", rules.values());
    Tree run =
        new Tree()
            .put("tool", new Tree().put("driver", driver))
            .put("invocations", List.of(invocation(report)))
            .put("results", results);
    return new Tree().put("$schema", SCHEMA).put("version", "2.1.0").put("runs", List.of(run));
  }

  private static Tree rule(Finding finding) {
    return new Tree()
        .put("id", finding.entry().id())
        .put("shortDescription", text(Message.verbatim(Text.oneLine(finding.entry().subject()))))
        .put(
            "fullDescription",
            text(
                Message.verbatim(
                    Text.excerpt(
                        finding.entry().summary()
                            + (finding.reason().isEmpty() ? "" : " — " + finding.reason()),
                        LONGEST_DESCRIPTION))))
        .put("help", text(finding.wayOut()));
  }

  private static Tree result(Finding finding, String folder) {
    Tree place =
        new Tree()
            .put("artifactLocation", new Tree().put("uri", uri(folder + finding.location().file())))
            .put("region", new Tree().put("startLine", finding.location().line()));
    return new Tree()
        .put("ruleId", finding.entry().id())
        .put("level", finding.blocks() ? "error" : "warning")
        .put("message", text(finding.explanation()))
        .put("locations", List.of(new Tree().put("physicalLocation", place)))
        .put("properties", new Tree().put("kind", finding.kind()));
  }

  private static Tree invocation(CheckReport report) {
    List<Tree> notes =
        Lists.map(
            Lists.concat(Lists.map(report.liftings(), MemoryChange::lifting), report.gaps()),
            gap -> new Tree().put("level", "note").put("message", text(gap)));
    return new Tree().put("executionSuccessful", true).put("toolExecutionNotifications", notes);
  }

  private static Tree text(Message message) {
    return new Tree().put("text", literal(message));
  }

  /** In SARIF, braces mark a placeholder and {@code [text](target)} is a link. */
  private static Object literal(Object part) {
    if (part instanceof Message message) {
      return new Message(message.template(), Lists.map(message.arguments(), Sarif::literal));
    }
    return part.toString().replace("{", "{{").replace("}", "}}").replace("](", "] (");
  }

  private static String uri(String path) {
    StringBuilder uri = new StringBuilder();
    for (byte b : path.getBytes(StandardCharsets.UTF_8)) {
      if ((b > 0 && Character.isLetterOrDigit(b)) || "/-._~".indexOf(b) >= 0) {
        uri.append((char) b);
      } else {
        uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
      }
    }
    return uri.toString();
  }
}
