package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Todo;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copilot CLI keeps its to-dos in a table, so its transcript has only the statements. */
final class SqlTodos {
  private static final int LONGEST = 20_000;
  private static final Pattern LITERAL = Pattern.compile("'((?:[^']++|'')*+)'");
  private static final Pattern INSERT = Pattern.compile("into todos ?\\(([^)]*+)\\) ?values(.*)");
  private static final Pattern ROW = Pattern.compile("\\(([^()]*+)\\)");
  private static final Pattern CHANGE =
      Pattern.compile("^(?:update todos set .*?status ?= ?(#\\d+)|delete from todos)");
  private static final Pattern IDS = Pattern.compile("where id ?(?:=|in) ?\\(?([#\\d, ]++)");

  private final String call;
  private final List<Step> steps;
  private final List<String> literals = new ArrayList<>();

  private SqlTodos(String call, List<Step> steps) {
    this.call = call;
    this.steps = steps;
  }

  /** Each text is set aside first, and stands as {@code #N}, so that none passes for SQL. */
  static void read(String call, String sql, List<Step> steps) {
    if (sql.length() > LONGEST) {
      return;
    }
    SqlTodos reader = new SqlTodos(call, steps);
    String bare = LITERAL.matcher(sql).replaceAll(found -> reader.setAside(found.group(1)));
    for (String statement : bare.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ").split(";", 0)) {
      Matcher insert = INSERT.matcher(statement);
      Matcher change = CHANGE.matcher(statement.strip());
      if (insert.find()) {
        reader.insert(items(insert.group(1)), insert.group(2));
      } else if (change.find()) {
        reader.change(
            change.group(1) == null ? "deleted" : reader.text(change.group(1)), statement);
      }
    }
  }

  private void insert(List<String> columns, String rows) {
    for (Matcher row = ROW.matcher(rows); row.find(); ) {
      List<String> values = items(row.group(1));
      Todo.State state = ToolCalls.state(value("status", columns, values));
      add(new Todo(value("id", columns, values), value("title", columns, values), state));
    }
  }

  /** Where it is unclear which items were closed, none is said to be open. */
  private void change(String status, String statement) {
    Todo.State state = ToolCalls.state(status);
    Matcher ids = IDS.matcher(statement);
    if (ids.find()) {
      items(ids.group(1)).forEach(id -> add(new Todo(text(id), "", state)));
    } else if (state == Todo.State.CLOSED) {
      steps.add(new Step.Todos(List.of()));
    }
  }

  private void add(Todo item) {
    steps.add(new Step.TodoChange(call, item));
  }

  private String value(String column, List<String> columns, List<String> values) {
    int at = columns.indexOf(column);
    return at < 0 || at >= values.size() ? "" : text(values.get(at));
  }

  private String setAside(String literal) {
    literals.add(literal.replace("''", "'"));
    return "#" + (literals.size() - 1);
  }

  private String text(String value) {
    int at = value.matches("#\\d{1,6}") ? Integer.parseInt(value.substring(1)) : literals.size();
    return at < literals.size() ? literals.get(at) : value;
  }

  private static List<String> items(String list) {
    return List.of(list.replace(" ", "").split(",", 0));
  }
}
