package dev.cairn.sources.manifest;

import static dev.cairn.sources.syntax.ScriptToken.split;

import dev.cairn.sources.syntax.ScriptScanner;
import dev.cairn.sources.syntax.ScriptToken;
import dev.cairn.sources.syntax.ScriptToken.Kind;
import dev.cairn.sources.syntax.Unparsable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A {@code setup.py}, read and never run: literal strings in lists, tuples, dictionaries and sums,
 * also by way of variables. Both sides of a condition count.
 */
final class SetupPy implements ManifestFormat {
  private static final List<String> KEYWORDS =
      List.of("install_requires", "extras_require", "tests_require", "setup_requires", "name");
  private static final Set<String> ADDING = Set.of("append", "extend", "insert", "update", "add");
  private static final Set<String> WRAPPERS = Set.of("dict", "list", "set", "sorted", "tuple");

  /** An expression and its label: a variable, a keyword argument or a dictionary's key. */
  private record Binding(String name, List<ScriptToken> value) {}

  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    List<ScriptToken> module = ScriptScanner.scan(text, ScriptScanner.Syntax.PYTHON);
    Map<String, List<Binding>> variables = new HashMap<>();
    List<Binding> arguments = new ArrayList<>();
    for (List<ScriptToken> statement : split(module, "\n", ";")) {
      readStatement(statement, variables, arguments);
    }
    collectArguments(module, arguments);
    for (String keyword : KEYWORDS) {
      for (Binding literal : literals(keyword, arguments, new HashMap<>(variables))) {
        Use use = keyword.equals("setup_requires") ? Use.INCIDENTAL : Use.ofGroup(literal.name());
        String lines =
            literal.value().stream().map(ScriptToken::text).collect(Collectors.joining());
        for (ManifestLine line : ManifestLine.split(lines)) {
          int offset =
              literal.value().get(0).offset() + (line.offset() > 0 ? line.offset() + 3 : 0);
          Optional<String> name = Requirement.nameIn(line.text());
          if (keyword.equals("name")) {
            name.ifPresent(found::own);
          } else {
            name.ifPresent(it -> found.add(it, use, offset));
          }
        }
      }
    }
  }

  /** {@code x = …}, {@code x += …}, {@code x["key"] = …} and {@code x.append(…)}. */
  private static void readStatement(
      List<ScriptToken> line, Map<String, List<Binding>> variables, List<Binding> arguments) {
    List<List<ScriptToken>> clauses = split(line, ":");
    boolean guarded = List.of("if", "elif", "else").contains(line.get(0).text());
    List<ScriptToken> statement = guarded ? clauses.get(clauses.size() - 1) : line;
    List<List<ScriptToken>> sides = split(statement, "=", "+=", "|=");
    int size = statement.size();
    List<ScriptToken> value;
    if (sides.size() > 1) {
      value = sides.get(sides.size() - 1);
    } else if (size > 3 && ADDING.contains(statement.get(size - 2).text())) {
      value = statement.subList(size - 1, size);
    } else {
      return;
    }
    List<ScriptToken> subscript =
        statement.get(1).text().equals("[") ? statement.get(1).inside() : List.of();
    Binding binding = new Binding(subscript.isEmpty() ? "" : subscript.get(0).text(), value);
    variables.computeIfAbsent(statement.get(0).text(), name -> new ArrayList<>()).add(binding);
    if (!binding.name().equals("name")) {
      arguments.add(binding); // of a dictionary that becomes the arguments
    }
  }

  /** Keyword arguments, and the keys of a dictionary that may become them. */
  private static void collectArguments(List<ScriptToken> tokens, List<Binding> arguments) {
    for (ScriptToken token : tokens) {
      if (token.kind() == Kind.BRACKETS) {
        List<Binding> labelled = elements("", token);
        labelled.removeIf(it -> it.name().equals("name") && token.text().equals("{"));
        arguments.addAll(labelled);
        collectArguments(token.inside(), arguments);
      }
    }
  }

  /** The runs of strings that a keyword leads to, each under its nearest label. */
  private static List<Binding> literals(
      String keyword, List<Binding> arguments, Map<String, List<Binding>> unread) {
    Deque<Binding> pending = new ArrayDeque<>();
    arguments.stream().filter(argument -> argument.name().equals(keyword)).forEach(pending::add);
    List<Binding> literals = new ArrayList<>();
    while (!pending.isEmpty()) {
      Binding next = pending.remove();
      for (List<ScriptToken> term : terms(next.value())) {
        ScriptToken first = term.get(0);
        List<ScriptToken> strings = term.stream().takeWhile(ScriptToken::isString).toList();
        if (!strings.isEmpty()) {
          literals.add(new Binding(next.name(), strings));
        } else if (term.size() == 1 && first.kind() == Kind.BRACKETS) {
          pending.addAll(elements(next.name(), first));
        } else if (term.size() == 2 && WRAPPERS.contains(first.text())) {
          pending.addAll(elements(next.name(), term.get(1)));
        } else if (term.size() == 1 && unread.containsKey(first.text())) {
          for (Binding given : unread.remove(first.text())) {
            pending.add(given.name().isEmpty() ? new Binding(next.name(), given.value()) : given);
          }
        }
      }
    }
    return literals;
  }

  /** What a sum or a choice is made of, without conditions and what a string is filled with. */
  private static List<List<ScriptToken>> terms(List<ScriptToken> expression) {
    List<List<ScriptToken>> terms = new ArrayList<>();
    List<ScriptToken> term = new ArrayList<>();
    boolean passing = false;
    for (ScriptToken token : expression) {
      String operator = token.isString() ? "" : token.text();
      if (operator.equals("for") || operator.equals("lambda")) {
        return List.of();
      } else if (operator.equals("if") || operator.equals("%")) {
        passing = true;
      } else if (operator.equals("else")
          || (!passing && List.of("+", "*", "or").contains(operator))) {
        terms.add(term);
        term = new ArrayList<>();
        passing = false;
      } else if (!passing) {
        term.add(token);
      }
    }
    terms.add(term);
    terms.removeIf(List::isEmpty);
    return terms;
  }

  private static List<Binding> elements(String label, ScriptToken brackets) {
    List<Binding> elements = new ArrayList<>();
    for (List<ScriptToken> element : split(brackets.inside(), ",")) {
      List<List<ScriptToken>> pair = split(element, ":", "=");
      elements.add(
          pair.size() == 2
              ? new Binding(element.get(0).text(), pair.get(1))
              : new Binding(label, element));
    }
    return elements;
  }
}
