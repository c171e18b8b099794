package dev.cairn.mcp.tools;

import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An input of a tool. The one declaration gives both its JSON Schema and its check. */
record ToolParameter(
    String name,
    Kind kind,
    boolean required,
    String description,
    List<String> choices,
    List<ToolParameter> members) {

  enum Kind {
    STRING,
    ARRAY,
    INTEGER,
    BOOLEAN,
    OBJECT,
    /** A list whose items the use case checks, one by one. */
    OBJECTS
  }

  static ToolParameter text(String name) {
    return of(name, Kind.STRING);
  }

  static ToolParameter texts(String name) {
    return of(name, Kind.ARRAY);
  }

  static ToolParameter number(String name) {
    return of(name, Kind.INTEGER);
  }

  static ToolParameter flag(String name) {
    return of(name, Kind.BOOLEAN);
  }

  static ToolParameter choice(String name, Spelled[] choices) {
    return new ToolParameter(name, Kind.STRING, false, "", Spelled.spellings(choices), List.of());
  }

  static ToolParameter object(String name, List<ToolParameter> members) {
    return new ToolParameter(name, Kind.OBJECT, false, "", List.of(), members);
  }

  static ToolParameter objects(String name, List<ToolParameter> members) {
    return new ToolParameter(name, Kind.OBJECTS, false, "", List.of(), members);
  }

  private static ToolParameter of(String name, Kind kind) {
    return new ToolParameter(name, kind, false, "", List.of(), List.of());
  }

  ToolParameter mandatory() {
    return new ToolParameter(name, kind, true, description, choices, members);
  }

  ToolParameter about(String text) {
    return new ToolParameter(name, kind, required, text, choices, members);
  }

  Tree schema() {
    if (kind == Kind.OBJECTS) {
      return new Tree().put("type", "array").put("items", object(name, members).schema());
    }
    Tree properties = new Tree();
    members.forEach(member -> properties.put(member.name, member.schema()));
    List<String> mandatory =
        members.stream().filter(ToolParameter::required).map(ToolParameter::name).toList();
    return new Tree()
        .put("type", kind.name().toLowerCase(Locale.ROOT))
        .putIfAny("items", kind == Kind.ARRAY ? Map.of("type", "string") : null)
        .putIfAny("enum", choices)
        .putIfAny("description", description)
        .putIfAny("properties", properties)
        .putIfAny("required", mandatory);
  }
}
