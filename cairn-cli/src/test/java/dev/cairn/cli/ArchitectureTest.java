package dev.cairn.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.text.Message;
import dev.cairn.runtime.Cairn;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A rule that matches no class fails, so none of these can go hollow. */
class ArchitectureTest {
  private static final JavaClasses CAIRN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.cairn");
  private static final List<String> LIBRARIES =
      List.of(
          "domain",
          "ports",
          "application",
          "files",
          "store.yaml",
          "store.markdown",
          "sources",
          "git",
          "runtime",
          "hosts",
          "testkit");

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "ports, dev.cairn.domain..",
    "application, dev.cairn.domain.. dev.cairn.ports..",
    "files, dev.cairn.domain.. tools.jackson.core..",
    "store.yaml, dev.cairn.domain.. dev.cairn.files tools.jackson.. org.snakeyaml..",
    "store.markdown, dev.cairn.domain.. dev.cairn.files",
    "sources, dev.cairn.domain.. dev.cairn.files org.commonmark.. org.snakeyaml.. tools.jackson.. javax.xml..",
    "git, dev.cairn.domain.. dev.cairn.files org.eclipse.jgit..",
    "runtime, dev.cairn.domain.. dev.cairn.application.. dev.cairn.ports.. dev.cairn.files dev.cairn.store.. dev.cairn.sources.. dev.cairn.git.. org.tartarus..",
    "testkit, dev.cairn.domain.. dev.cairn.application.. dev.cairn.ports.. org.eclipse.jgit.. org.junit.. org.assertj..",
    "hosts, dev.cairn.domain.. dev.cairn.ports dev.cairn.files tools.jackson.. org.snakeyaml.. org.commonmark.. com.github.difflib..",
    "mcp, dev.cairn.domain.. dev.cairn.files dev.cairn.hosts.. dev.cairn.ports dev.cairn.ports.result dev.cairn.runtime io.modelcontextprotocol.. reactor.. org.reactivestreams tools.jackson..",
    "ui, dev.cairn.domain.. dev.cairn.files dev.cairn.ports dev.cairn.ports.result com.sun.net.httpserver",
    "cli, dev.cairn.domain.. dev.cairn.ports dev.cairn.ports.result dev.cairn.runtime dev.cairn.mcp dev.cairn.ui dev.cairn.hosts.. dev.cairn.files picocli org.jline.."
  })
  void dependenciesPointInward(String module, String others) {
    String own = "dev.cairn." + module + "..";
    String[] allowed = (others + " java.. org.jspecify.. " + own).split(" ");

    classes()
        .that()
        .resideInAPackage(own)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(CAIRN);
  }

  @Test
  void frontEndsMeetTheRuntimeOnlyInMain() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.cairn.cli..", "dev.cairn.mcp..", "dev.cairn.ui..")
        .and()
        .doNotHaveSimpleName("Main")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.cairn.runtime..")
        .because("they must run on any implementation of the ports")
        .check(CAIRN);
  }

  @Test
  void frontEndsUseNothingInternal() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.cairn.cli..", "dev.cairn.mcp..", "dev.cairn.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.cairn..internal..", "dev.cairn.application..")
        .because("another front-end must be able to do what they do")
        .check(CAIRN);
  }

  /**
   * Both ends of the one exception are released: a message can be thrown, and refuse a spelling.
   */
  @ParameterizedTest
  @ValueSource(strings = {"dev.cairn.(**)", "dev.cairn.domain.(*).."})
  void packagesFormNoCycle(String slice) {
    slices()
        .matching(slice)
        .should()
        .beFreeOfCycles()
        .ignoreDependency(equivalentTo(CairnException.class), equivalentTo(Message.class))
        .check(CAIRN);
  }

  @Test
  void aDomainPackageIsExportedUnlessItIsInternal() throws IOException {
    Set<String> api = exportedPackages();
    assertThat(
            CAIRN.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> name.startsWith("dev.cairn.domain"))
                .distinct())
        .isNotEmpty()
        .allMatch(name -> api.contains(name) != name.contains(".internal"));
  }

  @Test
  void rulesKnowNoBytes() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.cairn.domain..", "dev.cairn.application..")
        .and()
        .resideOutsideOfPackage("..codec..")
        .and()
        .haveNameNotMatching(".*Codecs?(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(BytesIn.class, BytesOut.class)
        .because("a reader and its writer stay in step only side by side")
        .check(CAIRN);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            CAIRN.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("Main") && !name.endsWith("-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void whatInvitesEmbeddersIsExportedAndCanBeHandedIn() throws IOException {
    Set<String> api = exportedPackages();
    List<JavaClass> inviting = CAIRN.stream().filter(ArchitectureTest::invitesEmbedders).toList();
    List<JavaClass> taken =
        CAIRN.get(Cairn.Builder.class).getMethods().stream()
            .filter(ArchitectureTest::isVisible)
            .flatMap(method -> method.getRawParameterTypes().stream())
            .toList();

    assertThat(inviting)
        .extracting(JavaClass::getSimpleName)
        .contains("Cache", "LessonSource", "MemoryLayer", "Ranker");
    assertThat(inviting).allMatch(type -> api.contains(type.getPackageName())).isSubsetOf(taken);
  }

  @Test
  void theDomainIsPure() {
    String[] allowed = {
      "dev.cairn.domain..",
      "org.jspecify..",
      "java.lang",
      "java.lang.invoke",
      "java.lang.reflect",
      "java.lang.runtime",
      "java.math",
      "java.nio",
      "java.nio.charset",
      "java.text",
      "java.time..",
      "java.util",
      "java.util.concurrent",
      "java.util.function",
      "java.util.regex",
      "java.util.stream"
    };
    classes()
        .that()
        .resideInAPackage("dev.cairn.domain..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .because("rules do no I/O")
        .check(CAIRN);
    noClasses()
        .that()
        .resideInAnyPackage("dev.cairn.domain..", "dev.cairn.ports..")
        .should()
        .accessTargetWhere(
            describe("reads the machine's clock, chance or settings", ArchitectureTest::isAmbient))
        .because("the same input must give the same result")
        .check(CAIRN);
  }

  @Test
  void librariesLeaveTheProcessAlone() {
    Set<String> intrusions =
        Set.of(
            "out",
            "err",
            "exit",
            "halt",
            "setOut",
            "setErr",
            "setProperty",
            "addShutdownHook",
            "setDefault",
            "printStackTrace");
    noClasses()
        .that(
            resideInAnyPackage(
                LIBRARIES.stream()
                    .map(module -> "dev.cairn." + module + "..")
                    .toArray(String[]::new)))
        .should()
        .accessTargetWhere(
            describe(
                "prints, exits or changes a process-wide setting",
                access ->
                    access.getTargetOwner().getPackageName().startsWith("java.")
                        && intrusions.contains(access.getName())))
        .because("the process is the embedder's")
        .check(CAIRN);
  }

  @Test
  void theApiMentionsOnlyItselfAndTheJdk() throws IOException {
    Set<String> api = exportedPackages();
    List<String> leaks = new ArrayList<>();
    List<JavaClass> types =
        CAIRN.stream()
            .filter(type -> api.contains(type.getPackageName()) && isVisible(type))
            .toList();

    for (JavaClass type : types) {
      Stream.concat(
              type.getAllRawInterfaces().stream(),
              type.getMembers().stream()
                  .filter(ArchitectureTest::isVisible)
                  .flatMap(member -> member.getAllInvolvedRawTypes().stream()))
          .map(JavaClass::getBaseComponentType)
          .filter(
              used ->
                  !used.isPrimitive()
                      && !used.getPackageName().startsWith("java.")
                      && !used.getPackageName().matches("org\\.(assertj|junit)\\..*"))
          .filter(used -> !api.contains(used.getPackageName()) || !isVisible(used))
          .forEach(used -> leaks.add(type.getName() + " exposes " + used.getName()));
    }

    assertThat(types)
        .extracting(JavaClass::getSimpleName)
        .contains("Cairn", "ProjectMemory", "Entry")
        .doesNotContain("TrustRouter", "UseCases", "YamlMemoryStore");
    assertThat(leaks).isEmpty();
  }

  private static boolean invitesEmbedders(JavaClass type) {
    if (!type.isInterface() || !type.isTopLevelClass() || type.getName().endsWith("-info")) {
      return false;
    }
    String file = "src/main/java/" + type.getName().replace('.', '/') + ".java";
    return LIBRARIES.stream()
        .map(module -> Path.of("../cairn-" + module.replace('.', '-'), file))
        .filter(Files::exists)
        .map(source -> contentOf(source.toFile(), UTF_8).replaceAll("\\s*\\n\\s*\\*\\s*", " "))
        .anyMatch(text -> text.contains("may implement"));
  }

  private static boolean isAmbient(JavaAccess<?> access) {
    String target = access.getTarget().getFullName();
    return target.matches("java\\.time\\.\\w+\\.(now\\(\\)|system.*)")
        || target.matches("java\\.lang\\.System\\.(?!arraycopy).*")
        || target.matches(
            ".*(Random\\.<init>\\(\\)|ThreadLocalRandom.*|Math\\.random\\(\\)|randomUUID\\(\\)|getDefault\\(.*)");
  }

  private static Set<String> exportedPackages() throws IOException {
    Set<String> packages = new HashSet<>();
    for (String module : LIBRARIES) {
      try (InputStream in =
          Files.newInputStream(
              Path.of(
                  "../cairn-" + module.replace('.', '-'), "target/classes/module-info.class"))) {
        ModuleDescriptor.read(in).exports().stream()
            .filter(export -> !export.isQualified())
            .forEach(export -> packages.add(export.source()));
      }
    }
    return packages;
  }

  private static boolean isVisible(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
  }

  private static boolean isVisible(JavaMember member) {
    return member.getModifiers().contains(JavaModifier.PUBLIC)
        || member.getModifiers().contains(JavaModifier.PROTECTED);
  }
}
