package dev.cairn.mcp;

import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An input of a tool. The one declaration gives both its JSON Schema and its check. */
record Parameter(
    String name,
    Kind kind,
    boolean required,
    String description,
    List<String> choices,
    List<Parameter> members) {

  enum Kind {
    STRING,
    ARRAY,
    INTEGER,
    BOOLEAN,
    OBJECT
  }

  static Parameter text(String name) {
    return of(name, Kind.STRING);
  }

  static Parameter texts(String name) {
    return of(name, Kind.ARRAY);
  }

  static Parameter number(String name) {
    return of(name, Kind.INTEGER);
  }

  static Parameter flag(String name) {
    return of(name, Kind.BOOLEAN);
  }

  static Parameter choice(String name, Spelled[] choices) {
    return new Parameter(name, Kind.STRING, false, "", Spelled.spellings(choices), List.of());
  }

  static Parameter object(String name, List<Parameter> members) {
    return new Parameter(name, Kind.OBJECT, false, "", List.of(), members);
  }

  private static Parameter of(String name, Kind kind) {
    return new Parameter(name, kind, false, "", List.of(), List.of());
  }

  Parameter mandatory() {
    return new Parameter(name, kind, true, description, choices, members);
  }

  Parameter about(String text) {
    return new Parameter(name, kind, required, text, choices, members);
  }

  Tree schema() {
    Tree properties = new Tree();
    List<String> mandatory = new ArrayList<>();
    for (Parameter member : members) {
      properties.put(member.name, member.schema());
      if (member.required) {
        mandatory.add(member.name);
      }
    }
    return new Tree()
        .put("type", kind.name().toLowerCase(Locale.ROOT))
        .putIfAny("items", kind == Kind.ARRAY ? Map.of("type", "string") : null)
        .putIfAny("enum", choices)
        .putIfAny("description", description)
        .putIfAny("properties", properties)
        .putIfAny("required", mandatory);
  }
}
