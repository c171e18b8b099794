package dev.cairn.domain.intake.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.internal.Condition;
import dev.cairn.domain.check.internal.Rule;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.internal.Domains;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Checks and cleans the text of one request: it refuses what is empty, garbled, oversized or
 * malformed, and redacts secrets. It remembers what it redacted, so that the writer can be told.
 */
public final class Intake {

  public static final int MAX_FIELD_BYTES = 64 * 1024;
  public static final int MAX_ITEMS = 200;

  private static final int MAX_NAME = 100;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private final UnaryOperator<String> inProject;
  private final Set<String> redacted = new LinkedHashSet<>();

  /** {@code inProject} makes a path relative to the project's folder. */
  public Intake(UnaryOperator<String> inProject) {
    this.inProject = inProject;
  }

  public Report report(Report given) {
    return Report.of(given.type(), required("what", given.what()))
        .domain(domain(given.domain()))
        .scope(given.scope())
        .reason(text("reason", given.reason()))
        .rejected(texts("rejected", given.rejected()))
        .revisitWhen(conditions(given.revisitWhen()))
        .forbid(rules(given.forbid()))
        .keywords(texts("keywords", given.keywords()))
        .gotcha(given.gotcha())
        .fix(text("fix", given.fix()))
        .userSaid(text("user_said", given.userSaid()))
        .files(paths(given.files()))
        .commit(text("commit", given.commit()))
        .build();
  }

  public EntryEdit edit(EntryEdit given) {
    return new EntryEdit(
        given.subject().map(subject -> required("subject", subject)),
        given.reason().map(reason -> text("reason", reason)),
        given.instruction().map(instruction -> text("instruction", instruction)),
        given.domain().map(this::domain),
        given.rejected().map(names -> texts("rejected", names)),
        given.revisitWhen().map(this::conditions),
        given.forbid().map(this::rules),
        given.keywords().map(words -> texts("keywords", words)),
        given.files().map(this::paths));
  }

  /** Text that must say something; {@code field} names it in a refusal. */
  public String required(String field, String given) {
    String text = text(field, given);
    if (Text.oneLine(text).isBlank()) {
      throw CairnException.refused(Message.of("\"{0}\" is empty. Give it some text.", field));
    }
    return text;
  }

  public List<String> texts(String field, List<String> given) {
    if (given.size() > MAX_ITEMS) {
      throw CairnException.refused(
          Message.of("\"{0}\" has more than {1} items. Give fewer.", field, MAX_ITEMS));
    }
    return given.stream()
        .map(item -> text(field, item))
        .filter(item -> !item.isEmpty())
        .distinct()
        .toList();
  }

  public String domain(String given) {
    return Domains.parse(text("domain", given));
  }

  /** A project's name. */
  public String name(String given) {
    String name = Text.oneLine(required("name", given));
    if (name.length() > MAX_NAME) {
      throw CairnException.refused(
          Message.of("The name has more than {0} characters. Shorten it.", MAX_NAME));
    }
    return name;
  }

  /** Text that is only searched with, so it may be empty, long or secret. */
  public String question(String field, String given) {
    refuseGarbled(field, given);
    return given;
  }

  /** Paths that are only searched with. */
  public List<String> askedPaths(List<String> given) {
    return Lists.map(given, path -> Glob.cleanPath(inProject.apply(question("files", path))));
  }

  public List<String> paths(List<String> given) {
    return texts("files", given).stream().map(inProject).map(Glob::cleanPath).distinct().toList();
  }

  /** What the writer should know about the text that has passed so far, and then the others. */
  public List<Message> warnings(List<Message> others) {
    List<Message> all = new ArrayList<>(others);
    if (!redacted.isEmpty()) {
      all.add(0, Message.of("Redacted before writing: {0}.", String.join(", ", redacted)));
    }
    return all;
  }

  private String text(String field, String given) {
    if (given.length() > MAX_FIELD_BYTES
        || given.getBytes(StandardCharsets.UTF_8).length > MAX_FIELD_BYTES) {
      throw CairnException.refused(Message.of("\"{0}\" is larger than 64 KB. Shorten it.", field));
    }
    refuseGarbled(field, given);
    String unmarked =
        !given.isEmpty() && given.charAt(0) == BYTE_ORDER_MARK ? given.substring(1) : given;
    Secrets.Redaction redaction = Secrets.redact(unmarked.replace("\r\n", "\n").strip());
    redacted.addAll(redaction.kinds());
    return redaction.text();
  }

  /** U+FFFD is text like any other: only a front-end knows whether it was sent. */
  private static void refuseGarbled(String field, String text) {
    int at = 0;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      if (c == 0 || Character.getType(c) == Character.SURROGATE) {
        throw CairnException.refused(
            Message.of(
                "\"{0}\" arrived garbled. Send it as UTF-8, for instance with LC_ALL=C.UTF-8.",
                field));
      }
      at += Character.charCount(c);
    }
  }

  private List<String> conditions(List<String> given) {
    List<String> conditions = texts("revisit", given);
    conditions.forEach(Condition::refuseIfMalformed);
    return conditions;
  }

  private List<String> rules(List<String> given) {
    return texts("forbid", given).stream()
        .map(Rule::parse)
        .sorted(
            Comparator.comparing(rule -> rule.kind() == Rule.Kind.COMMAND)) // as they are stored
        .map(Rule::toString)
        .toList();
  }
}
