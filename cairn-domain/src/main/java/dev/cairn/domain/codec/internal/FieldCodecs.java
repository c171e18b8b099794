package dev.cairn.domain.codec.internal;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Derives a codec from a type's fields, so that a new field is cached without a line being written
 * for it. Reflection is too slow to start for the read path.
 */
public final class FieldCodecs {
  private static final Map<Type, Codec<?>> SCALARS =
      Map.of(
          String.class, Codec.TEXT,
          int.class, Codec.of(BytesOut::count, BytesIn::count),
          Integer.class, Codec.of(BytesOut::count, BytesIn::count),
          long.class, Codec.of(BytesOut::bits, BytesIn::bits),
          Long.class, Codec.of(BytesOut::bits, BytesIn::bits),
          boolean.class, Codec.of(BytesOut::flag, BytesIn::flag),
          Instant.class, Codec.of(BytesOut::time, BytesIn::time));

  private FieldCodecs() {}

  /**
   * For a record, or a class with a constructor of no arguments and no final field. Each field is
   * one of those, a scalar, an enum, or a List, Set, Deque, Map or Optional of them; none is null.
   */
  @SuppressWarnings("unchecked") // The codec is derived from this very type.
  public static <T> Codec<T> of(Class<T> type) {
    return (Codec<T>) derive(type);
  }

  @SuppressWarnings("unchecked") // It is handed only the values of fields of this type.
  private static Codec<Object> derive(Type type) {
    return (Codec<Object>)
        (type instanceof ParameterizedType generic ? container(generic) : plain((Class<?>) type));
  }

  private static Codec<?> container(ParameterizedType type) {
    Type[] arguments = type.getActualTypeArguments();
    Codec<Object> items = derive(arguments[arguments.length - 1]);
    return switch (((Class<?>) type.getRawType()).getSimpleName()) {
      case "List" -> items.list();
      case "Set" -> items.<Set<Object>>collection(LinkedHashSet::new);
      case "Deque" -> items.<Deque<Object>>collection(ArrayDeque::new);
      case "Map" -> Codec.map(derive(arguments[0]), items);
      case "Optional" -> items.optional();
      default -> throw new IllegalArgumentException("No codec for " + type);
    };
  }

  private static Codec<?> plain(Class<?> type) {
    if (type.isEnum()) {
      Object[] constants = type.getEnumConstants();
      return Codec.of((out, value) -> out.choice((Enum<?>) value), in -> constants[in.count()]);
    }
    return SCALARS.containsKey(type) ? SCALARS.get(type) : reflect(() -> byFields(type));
  }

  private static Codec<Object> byFields(Class<?> type) throws NoSuchMethodException {
    Field[] fields = fieldsOf(type).toArray(Field[]::new);
    Class<?>[] types = Stream.of(fields).map(Field::getType).toArray(Class<?>[]::new);
    Constructor<?> maker = type.getDeclaredConstructor(type.isRecord() ? types : new Class<?>[0]);
    maker.setAccessible(true);
    AccessibleObject.setAccessible(fields, true);
    List<Codec<Object>> codecs = Stream.of(fields).map(it -> derive(it.getGenericType())).toList();
    return Codec.of(
        (out, value) -> {
          for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            codecs.get(i).write(out, reflect(() -> field.get(value)));
          }
        },
        in -> reflect(() -> make(maker, fields, codecs.stream().map(it -> it.read(in)).toArray())));
  }

  /** The JVM promises no order of fields, but does for a record's components. */
  private static Stream<Field> fieldsOf(Class<?> type) {
    return type.isRecord()
        ? Stream.of(type.getRecordComponents())
            .map(component -> reflect(() -> type.getDeclaredField(component.getName())))
        : Stream.of(type.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .sorted(Comparator.comparing(Field::getName));
  }

  private static Object make(Constructor<?> maker, Field[] fields, Object[] values)
      throws ReflectiveOperationException {
    if (maker.getDeclaringClass().isRecord()) {
      return maker.newInstance(values);
    }
    Object made = maker.newInstance();
    for (int i = 0; i < fields.length; i++) {
      fields[i].set(made, values[i]);
    }
    return made;
  }

  private static <T> T reflect(Callable<T> access) {
    try {
      return access.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
