package dev.cairn.mcp.tools;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.files.JsonValue;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one call, checked against the tool's parameters. Null stands for absent and one
 * string for a list of one, as models often write them. An unknown name is refused, because what it
 * holds would be lost.
 */
record ToolArguments(Map<String, Object> values) {

  static ToolArguments check(List<ToolParameter> parameters, Map<?, ?> given) {
    return check("", parameters, given);
  }

  private static ToolArguments check(
      String prefix, List<ToolParameter> parameters, Map<?, ?> given) {
    refuseUnknown(prefix, parameters, given);
    Map<String, Object> values = new HashMap<>();
    for (ToolParameter parameter : parameters) {
      String path = prefix + parameter.name();
      Object value = given.get(parameter.name());
      if (value != null) {
        values.put(parameter.name(), checked(path, parameter, decoded(parameter, value)));
      } else if (parameter.required()) {
        throw CairnException.refused(Message.of("The argument {0} is missing.", path));
      }
    }
    return new ToolArguments(values);
  }

  /** The same, with the folder that was chosen for the call as its project. */
  ToolArguments inProject(Path folder) {
    Map<String, Object> all = new HashMap<>(values);
    all.put(Tool.PROJECT, folder.toString());
    return new ToolArguments(all);
  }

  private static void refuseUnknown(
      String prefix, List<ToolParameter> parameters, Map<?, ?> given) {
    List<String> names = parameters.stream().map(ToolParameter::name).toList();
    for (Map.Entry<?, ?> argument : given.entrySet()) {
      if (argument.getValue() != null && !names.contains(String.valueOf(argument.getKey()))) {
        throw CairnException.refused(
            Message.of(
                "Unknown argument \"{0}\". Use one of: {1}.",
                DisplayText.excerpt(prefix + argument.getKey(), 60), String.join(", ", names)));
      }
    }
  }

  /** Some clients send every value that is no string as its JSON text. */
  private static Object decoded(ToolParameter parameter, Object value) {
    if (parameter.kind() == ToolParameter.Kind.STRING || !(value instanceof String text)) {
      return value;
    }
    try {
      Object plain = JsonValue.parse(text).map(JsonValue::plain).orElse(text);
      return parameter.kind() == ToolParameter.Kind.ARRAY && !(plain instanceof List)
          ? text
          : plain;
    } catch (CairnException notJson) {
      return text;
    }
  }

  private static Object checked(String path, ToolParameter parameter, Object value) {
    return switch (parameter.kind()) {
      case STRING -> as(String.class, value, Message.of("{0} must be a string.", path));
      case INTEGER ->
          as(
              Integer.class,
              withoutZeroFraction(value),
              Message.of("{0} must be a whole number.", path));
      case BOOLEAN -> as(Boolean.class, value, Message.of("{0} must be true or false.", path));
      case ARRAY -> strings(value, Message.of("{0} must be a list of strings.", path));
      case OBJECTS -> value;
      case OBJECT -> {
        Map<?, ?> members = as(Map.class, value, Message.of("{0} must be an object.", path));
        yield check(path + ".", parameter.members(), members);
      }
    };
  }

  /** To JSON Schema, 800.0 is an integer. */
  private static Object withoutZeroFraction(Object value) {
    return value instanceof Number number && number.doubleValue() == (int) number.doubleValue()
        ? (int) number.doubleValue()
        : value;
  }

  private static List<String> strings(Object value, Message refusal) {
    List<?> items = value instanceof List<?> list ? list : List.of(value);
    return items.stream().map(item -> as(String.class, item, refusal)).toList();
  }

  private static <T> T as(Class<T> type, @Nullable Object value, Message refusal) {
    if (!type.isInstance(value)) {
      throw CairnException.refused(refusal);
    }
    return type.cast(value);
  }

  /** The string, or an empty one. */
  String text(String name) {
    return values.get(name) instanceof String text ? text : "";
  }

  List<String> texts(String name) {
    return values.get(name) instanceof List<?> items
        ? items.stream().map(String.class::cast).toList()
        : List.of();
  }

  int number(String name, int fallback) {
    return values.get(name) instanceof Integer number ? number : fallback;
  }

  boolean flag(String name) {
    return values.get(name) instanceof Boolean flag && flag;
  }

  <E extends Spelled> E choice(String name, E[] choices) {
    return Spelled.parse(choices, name, text(name));
  }

  ToolArguments object(String name) {
    return values.get(name) instanceof ToolArguments members
        ? members
        : new ToolArguments(Map.of());
  }
}
