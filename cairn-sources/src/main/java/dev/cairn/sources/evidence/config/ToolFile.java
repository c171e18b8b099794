package dev.cairn.sources.evidence.config;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import dev.cairn.sources.syntax.XmlElement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A tool's settings or a manifest, and the rules that were found in it. */
public final class ToolFile {
  /** Finds the rules of one tool. */
  public interface Format {
    void read(ToolFile file) throws Unparsable;
  }

  private final String path;
  private final String text;
  private final CommentedLines comments;
  private final List<Restriction> rules = new ArrayList<>();

  private ToolFile(String path, String text) {
    this.path = path;
    this.text = text;
    comments = new CommentedLines(path, text);
  }

  public static List<Passage> read(Passage.Source source, String path, String text, Format format) {
    ToolFile file = new ToolFile(path, text.replace("\r", "").replace("\ufeff", ""));
    try {
      format.read(file);
    } catch (Unparsable e) {
      return List.of();
    }
    return file.passages(source);
  }

  public String path() {
    return path;
  }

  public String text() {
    return text;
  }

  public CommentedLines comments() {
    return comments;
  }

  public DocumentValue document() throws Unparsable {
    if (path.endsWith(".toml")) {
      return DocumentValue.parseToml(text);
    }
    return path.endsWith(".yml") || path.endsWith(".yaml")
        ? DocumentValue.parseYaml(text)
        : DocumentValue.parseScript(text);
  }

  /** Adds the rule "{@code verb subject}", unless the subject is empty. */
  public Restriction rule(int line, String verb, String subject) {
    Restriction rule = new Restriction(line, verb, subject);
    if (!subject.isBlank()) {
      rules.add(rule);
    }
    return rule;
  }

  public int lineOf(DocumentValue value) {
    return comments.lineAt(value.offset());
  }

  public int lineOf(XmlElement element) {
    return comments.lineAt(element.offset());
  }

  /** What stands above and beside a line. */
  public String commentOn(int line) {
    return (comments.above(line) + " " + comments.beside(line)).strip();
  }

  public String commentOn(DocumentValue item, DocumentValue list) {
    return comments.onItem(lineOf(item), lineOf(list));
  }

  /** The first comment on a table or on one of its members. */
  public String commentIn(DocumentValue table) {
    List<DocumentValue> places = Lists.concat(List.of(table), List.copyOf(table.members()));
    return Lists.find(Lists.map(places, place -> commentOn(lineOf(place))), it -> !it.isEmpty())
        .orElse("");
  }

  /** Rules make one passage if they differ only in their files, or share a reason and files. */
  private List<Passage> passages(Passage.Source source) {
    rules.sort(Comparator.comparingInt(Restriction::line));
    return Lists.map(
        joined(joined(rules, Restriction::apartFromFiles), Restriction::apartFromSubjects),
        rule -> rule.passage(source, path));
  }

  private static List<Restriction> joined(
      List<Restriction> rules, Function<Restriction, List<?>> key) {
    Map<List<?>, Restriction> distinct = new LinkedHashMap<>();
    rules.forEach(rule -> distinct.merge(key.apply(rule), rule, Restriction::join));
    return List.copyOf(distinct.values());
  }
}
