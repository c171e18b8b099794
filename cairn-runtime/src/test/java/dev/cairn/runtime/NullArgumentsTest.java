package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.learning.Distiller;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.trail.Transcripts;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.InMemoryCairn;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Walks from the ways in to every type that a caller can hand over, so new ones are held too. */
class NullArgumentsTest {
  @TempDir static Path folder;

  @TestFactory
  Stream<DynamicTest> aNullIsRefusedByName() {
    Set<Class<?>> doors = new LinkedHashSet<>();
    Stream.of(
            Cairn.class,
            Cairn.Builder.class,
            ProjectMemory.class,
            Projects.class,
            EntryBuilder.class,
            Report.Builder.class,
            Entry.class)
        .forEach(type -> addWithArguments(type, doors));
    assertThat(doors).contains(FileEdit.class, ChangeScope.Range.class, Ref.class);
    return doors.stream()
        .flatMap(NullArgumentsTest::calls)
        .flatMap(
            call ->
                IntStream.range(0, call.getParameterCount())
                    .filter(at -> !call.getParameterTypes()[at].isPrimitive())
                    .mapToObj(
                        at ->
                            DynamicTest.dynamicTest(
                                call + " #" + at, () -> assertRefused(call, at))));
  }

  private static void assertRefused(Executable call, int at) throws Exception {
    Object[] arguments = samples(call);
    arguments[at] = null;
    assertThatThrownBy(() -> invoke(call, arguments))
        .cause()
        .isInstanceOf(NullPointerException.class)
        .hasMessageMatching("(?!value$)[a-z][A-Za-z]*");
  }

  private static void addWithArguments(Class<?> type, Set<Class<?>> doors) {
    if (doors.add(type)) {
      Stream<Class<?>> cases =
          type.isSealed() ? Stream.of(type.getPermittedSubclasses()) : Stream.empty();
      Stream<Class<?>> arguments =
          calls(type)
              .flatMap(call -> Stream.of(call.getGenericParameterTypes()))
              .map(NullArgumentsTest::element);
      Stream.concat(cases, arguments)
          .filter(next -> next.isRecord() || (next.isSealed() && next.isInterface()))
          .forEach(next -> addWithArguments(next, doors));
    }
  }

  private static Class<?> element(Type type) {
    if (type instanceof ParameterizedType holder) {
      return element(holder.getActualTypeArguments()[0]);
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  private static Stream<Executable> calls(Class<?> type) {
    return Stream.<Executable>concat(
            Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(call -> Modifier.isPublic(call.getModifiers()) && !call.getName().equals("equals"));
  }

  private static Object invoke(Executable call, Object[] arguments) throws Exception {
    if (call instanceof Method method) {
      boolean needsOwner = !Modifier.isStatic(call.getModifiers());
      return method.invoke(needsOwner ? sample(call.getDeclaringClass()) : null, arguments);
    }
    return ((Constructor<?>) call).newInstance(arguments);
  }

  private static Object[] samples(Executable call) throws Exception {
    List<Object> arguments = new ArrayList<>();
    for (Class<?> type : call.getParameterTypes()) {
      arguments.add(sample(type));
    }
    return arguments.toArray();
  }

  private static Object sample(Class<?> type) throws Exception {
    if (type.isEnum()) {
      return type.getEnumConstants()[0];
    }
    if (type.isRecord()) {
      Constructor<?> constructor = type.getConstructors()[0];
      return constructor.newInstance(samples(constructor));
    }
    if (type.isPrimitive()) {
      return Array.get(Array.newInstance(type, 1), 0);
    }
    Cairn.Builder cairn = Cairn.builder().home(folder);
    return Stream.of(
            "word",
            Instant.EPOCH,
            folder,
            List.of(),
            Map.of(),
            Optional.empty(),
            Progress.NONE,
            Transcripts.NONE,
            (Distiller) reading -> new Submission(List.of(), List.of()),
            new HookEvent.Compaction(),
            cairn,
            cairn.projects(),
            InMemoryCairn.of(),
            Entries.debt("x", "y"),
            Report.ofGotcha("x"))
        .filter(type::isInstance)
        .findFirst()
        .orElse(null);
  }
}
