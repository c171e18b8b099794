package dev.cairn.sources.manifest;

import dev.cairn.sources.manifest.PythonToken.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A {@code setup.py}, read and never run: literal strings in lists, tuples, dictionaries and sums,
 * also by way of variables.
 */
final class SetupPy implements ManifestFormat {
  private static final Set<String> COMPUTED = Set.of("if", "for", "or", "and", "lambda");

  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    List<PythonToken> module = PythonToken.scan(text);
    List<Binding> variables = bindings(split(module, "\n"));
    List<Binding> arguments = new ArrayList<>();
    collectArguments(module, arguments);
    for (String keyword : List.of("install_requires", "extras_require", "tests_require", "name")) {
      for (Literal literal : literals(keyword, arguments, variables)) {
        Optional<String> name = Requirement.nameIn(literal.text());
        if (keyword.equals("name")) {
          name.ifPresent(found::own);
        } else {
          name.ifPresent(it -> found.add(it, literal.runtime(), literal.offset()));
        }
      }
    }
  }

  /** An expression and its label: a variable, a keyword argument or a dictionary's key. */
  private record Binding(String name, List<PythonToken> value) {}

  private record Literal(String text, boolean runtime, int offset) {}

  private static void collectArguments(List<PythonToken> tokens, List<Binding> arguments) {
    for (PythonToken token : tokens) {
      if (token.kind() == Kind.BRACKETS) {
        arguments.addAll(bindings(split(token.inside(), ",")));
        collectArguments(token.inside(), arguments);
      }
    }
  }

  private static List<Binding> bindings(List<List<PythonToken>> statements) {
    return statements.stream()
        .filter(it -> it.size() > 2 && it.get(0).kind() == Kind.WORD && it.get(1).is("="))
        .map(it -> new Binding(it.get(0).text(), it.subList(2, it.size())))
        .toList();
  }

  private static List<Literal> literals(
      String keyword, List<Binding> arguments, List<Binding> variables) {
    Map<String, List<PythonToken>> unread = new HashMap<>();
    variables.forEach(variable -> unread.put(variable.name(), variable.value()));
    Deque<Binding> pending = new ArrayDeque<>();
    arguments.stream().filter(argument -> argument.name().equals(keyword)).forEach(pending::add);
    List<Literal> literals = new ArrayList<>();
    while (!pending.isEmpty()) {
      Binding next = pending.remove();
      for (List<PythonToken> term : terms(next.value())) {
        PythonToken first = term.get(0);
        if (term.stream().allMatch(token -> token.kind() == Kind.STRING)) {
          String text = term.stream().map(PythonToken::text).collect(Collectors.joining());
          literals.add(new Literal(text, !Manifests.namesTooling(next.name()), first.offset()));
        } else if (term.size() == 1 && first.kind() == Kind.BRACKETS) {
          pending.addAll(elements(next.name(), first));
        } else if (term.size() == 1 && unread.containsKey(first.text())) {
          pending.add(new Binding(next.name(), unread.remove(first.text())));
        }
      }
    }
    return literals;
  }

  private static List<List<PythonToken>> terms(List<PythonToken> expression) {
    boolean computed =
        expression.stream().anyMatch(it -> it.kind() == Kind.WORD && COMPUTED.contains(it.text()));
    return computed ? List.of() : split(expression, "+", "%");
  }

  private static List<Binding> elements(String label, PythonToken brackets) {
    List<Binding> elements = new ArrayList<>();
    for (List<PythonToken> element : split(brackets.inside(), ",")) {
      List<List<PythonToken>> pair = split(element, ":");
      elements.add(
          pair.size() == 2
              ? new Binding(element.get(0).text(), pair.get(1))
              : new Binding(label, element));
    }
    return elements;
  }

  private static List<List<PythonToken>> split(List<PythonToken> tokens, String... separators) {
    List<List<PythonToken>> parts = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= tokens.size(); i++) {
      if (i == tokens.size() || Arrays.stream(separators).anyMatch(tokens.get(i)::is)) {
        if (i > start) {
          parts.add(tokens.subList(start, i));
        }
        start = i + 1;
      }
    }
    return parts;
  }
}
