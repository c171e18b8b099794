package dev.cairn.sources.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestsTest {
  private final Manifests reader = new Manifests();

  /**
   * A path, its content, each dependency as NAME@LINE with a star for tooling, and the own name.
   */
  static Stream<Arguments> manifests() {
    return Stream.of(
        Arguments.of(
            "package.json",
            """
            {"name": "app", "description": "few dependencies", "scripts": {"jest": "jest"},
             "dependencies": {"sibling": "workspace:*",
               "old": "npm:@scope/real@1"},
             "devDependencies": {"jest": "1"}}
            """,
            "@scope/real@3 jest@4*",
            "app"),
        Arguments.of(
            "composer.json",
            """
            {"name": "Acme/App", "require": {"php": ">=8",
              "Symfony/Yaml": "1"}, "require-dev": []}
            """,
            "symfony/yaml@2",
            "acme/app"),
        Arguments.of(
            "pom.xml",
            """

            <?xml version="1.0"?>
            <project xmlns="urn:pom"><parent><groupId>g</groupId></parent><artifactId>app</artifactId>
              <properties><scala>2.13</scala></properties><dependencies>
              <dependency><groupId>${project.groupId}</groupId><artifactId>own</artifactId></dependency>
              <dependency><groupId>a</groupId>
                <artifactId>b_${scala}</artifactId><scope>test</scope></dependency></dependencies>
              <profiles><profile><dependencyManagement><dependencies><dependency><groupId>c</groupId>
                <artifactId>d</artifactId></dependency></dependencies></dependencyManagement></profile>
              </profiles><build><plugins><plugin><dependencies><dependency><groupId>e</groupId>
                <artifactId>f</artifactId></dependency></dependencies></plugin></plugins></build>
            </project>
            """,
            "a:b_2.13@7* e:f@11",
            "g:app"),
        Arguments.of(
            "app/build.gradle.kts",
            """
            classpath("x.y:build-tool:1")
            /* implementation("x.y:old:1")
             */ implementation("a.b:c:1") // "x.y:note:1"
            testImplementation("d.e:f")
            api(group = "g", name = "h")
            """,
            "x.y:build-tool@1 a.b:c@3 d.e:f@4* g:h@5",
            ""),
        Arguments.of(
            "gradle/libs.versions.toml",
            """
            [versions]
            okio = "1"
            [libraries]
            okio = { module = "a:okio", version.ref = "okio" }
            kit-test = "b:kit:1"
            lintPlugin = "c:lint:1"
            """,
            "a:okio@4 b:kit@5* c:lint@6",
            ""),
        Arguments.of(
            "requirements/dev.txt",
            "-r base.txt\n# old==1\nFlask_Login[x]>=1 # why\n-e git+ssh://host/r#egg=tool\n",
            "flask-login@3* tool@4*",
            ""),
        Arguments.of(
            "requirements.txt",
            "black --no-binary=regex\nsix \\\n  --hash=sha256:1\n",
            "black@1 six@2",
            ""),
        Arguments.of("requirements.txt", "idna==3\n    # via httpx\n", "", ""),
        Arguments.of(
            "pyproject.toml",
            """
            [project]
            name = "My_App"
            keywords = ["anyio"]
            dependencies = [
              # "anyio",
              "anyio",
            ]
            [tool.poetry.group.dev.dependencies]
            python = "3"
            ruff = "1"
            """,
            "anyio@6 ruff@10*",
            "my-app"),
        Arguments.of(
            "setup.py",
            """
            '''install_requires=["prose"]'''
            BASE = ["six",  # "gone"
                    u"idna" ">=2"]
            setup(name="app", install_requires=BASE + ["h11"] + read("x"),
                  extras_require={"test": ("pytest",)})
            """,
            "six@2 idna@3 h11@4 pytest@5*",
            "app"),
        Arguments.of(
            "setup.cfg",
            """
            [metadata]
            name = app
            [options]
            install_requires =
                six>=1
            packages = find:
            [options.extras_require]
            docs = sphinx
            """,
            "six@5 sphinx@8*",
            "app"),
        Arguments.of(
            "go.mod",
            "module a.b/app/v2\nrequire c.d/one v1\nrequire (\n\tc.d/two/v3 v3\n\tc.d/x v1 // indirect\n)\n",
            "c.d/one@2 c.d/two@4",
            "a.b/app"),
        Arguments.of(
            "Cargo.toml",
            """
            [package]
            name = "app"
            [features]
            log = []
            [dependencies]
            own = { path = "own" }
            log = "1"
            [target.'cfg(unix)'.dev-dependencies.alias]
            package = "libc"
            """,
            "log@7 libc@8*",
            "app"),
        Arguments.of(
            "Gemfile",
            "# gem 'old'\ngroup :test do\n  gem 'rspec'\nend\ngem \"rack\", '2'\n",
            "rspec@3* rack@5",
            ""),
        Arguments.of(
            "Pipfile",
"""
[[source]]
name = "private"
[packages]
Flask_Login = {version = "*", extras = ["x"]}
e1839a8 = {path = ".", editable = true}
[dev-packages]
pytest = "*"
[scripts]
serve = "gunicorn app"
""",
            "flask-login@4 pytest@7*",
            ""),
        Arguments.of(
            "src/Shop.Api.csproj",
"""
<Project Sdk="Microsoft.NET.Sdk">
  <ItemGroup>
    <PackageReference
        Include="Newtonsoft.Json" Version="13" />
    <PackageReference Include="StyleCop.Analyzers"><PrivateAssets>all</PrivateAssets></PackageReference>
    <ProjectReference Include="Core.csproj" />
  </ItemGroup>
</Project>
""",
            "newtonsoft.json@3 stylecop.analyzers@5*",
            "shop.api"),
        Arguments.of(
            "packages.config",
"""
<packages>
  <package id="NLog" version="5" />
  <package id="Fody" developmentDependency="true" />
</packages>
""",
            "nlog@2 fody@3*",
            ""),
        Arguments.of(
            "pubspec.yaml",
"""
name: shop
dependencies:
  flutter: {sdk: flutter}
  own:
    path: ../own
  path: ^1.9.0
  dio:
dev_dependencies:
  lints: any
""",
            "path@6 dio@7 lints@9*",
            "shop"),
        Arguments.of(
            "pnpm-workspace.yaml",
"""
packages: [apps/*]
catalog:
  '@scope/ui': ^1
catalogs:
  test:
    runner: npm:vitest@3
""",
            "@scope/ui@3 vitest@6*",
            ""),
        Arguments.of(
            "app.gemspec",
            "s.name = 'app'\ns.add_dependency(%q<tilt>)\ns.add_development_dependency 'rake'\n",
            "tilt@2 rake@3*",
            "app"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("manifests")
  void readsEachFormatHoweverItIsSaved(String path, String text, String expected, String own) {
    for (String content : List.of(text, text.replace('\n', '\r'), text.replace("\n", "\r\n"))) {
      Manifest manifest = reader.parse(path, content).orElseThrow();
      Map<String, Integer> lines =
          reader.lines(
              path, content, manifest.dependencies().stream().map(Dependency::name).toList());

      assertThat(manifest.dependencies())
          .map(
              it ->
                  it.name()
                      + "@"
                      + lines.get(it.name())
                      + (manifest.tooling().contains(it.name()) ? "*" : ""))
          .containsExactlyInAnyOrder(expected.isEmpty() ? new String[0] : expected.split(" ", -1));
      assertThat(String.join(" ", manifest.ownNames())).isEqualTo(own);
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("manifests")
  void survivesDeepNesting(String path) {

    List<String> inputs = new ArrayList<>();
    for (String unit :
        List.of(
            "[", "{\"a\":", "<a>", "(", "/*\n", "a.", "\"", " ", "{a=", "<<A ", "%w[", "a-1",
            "\\\n", "# via\n")) {
      inputs.add(unit.repeat(20_000));
      inputs.add("a = " + unit.repeat(20_000));
      inputs.add(unit.repeat(20_000) + "a = 1");
    }

    for (String input : inputs) {
      List<Dependency> found =
          reader.parse(path, input).map(Manifest::dependencies).orElse(List.of());
      List<String> names = found.stream().map(Dependency::name).toList();

      assertThat(reader.lines(path, input, names)).containsOnlyKeys(names);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "package.json|{\"a\": 1,}",
        "package.json|{} {}",
        "pom.xml|<project>",
        "Cargo.toml|[dependencies",
        "setup.py|setup(name=\"x\"",
        "setup.cfg|no section",
        "go.mod|require (",
        "pubspec.yaml|name: [",
        "A.csproj|<Project>",
        "Pipfile|[packages"
      })
  void saysWhenAManifestDoesNotParse(String path, String text) {
    assertThat(reader.parse(path, text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!DOCTYPE project [\u0001]>",
        "<!DOCTYPE project [<!ENTITY e) / -->",
        "<!-- <project> -->",
        "  <?xml version=\"1.0\"?>"
      })
  void readsAPomWhateverComesBeforeItsRoot(String prolog) {
    String pom =
        prolog
            + "\n<project><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId></dependency></dependencies></project>";

    assertThat(reader.lines("pom.xml", pom, List.of("a:b"))).containsEntry("a:b", 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"go.mod|require /v3 v3", "package.json|{\"dependencies\": {\"\": \"1\"}}"})
  void declaresNothingWithoutAName(String path, String text) {
    assertThat(reader.parse(path, text).orElseThrow().dependencies()).isEmpty();
  }

  @Test
  void readsYamlWhereverAnEmojiFallsAndGivesUpOnAliasesThatMultiply() {
    for (String start : List.of("# ", "#  ")) {
      String text = start + "😀".repeat(2000) + "\ndependencies:\n  dio: any\n";
      assertThat(reader.lines("pubspec.yaml", text, List.of("dio"))).containsEntry("dio", 3);
    }
    StringBuilder growing = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      growing.append("a%1$d: &a%1$d [*a%2$d, *a%2$d]\n".formatted(i, i - 1));
    }
    assertThat(reader.parse("pubspec.yaml", growing.toString())).isEmpty();
  }

  @Test
  void expandsNoEntity(@TempDir Path dir) throws IOException {
    Path other = Files.writeString(dir.resolve("other.txt"), "leaked");
    String pom =
        "<!DOCTYPE project [<!ENTITY e SYSTEM '"
            + other.toUri()
            + "'>]><project><groupId>g</groupId><artifactId>a&e;</artifactId></project>";

    assertThat(reader.parse("pom.xml", pom).orElseThrow().ownNames()).containsExactly("g:a");
  }

  @ParameterizedTest
  @CsvSource({
    "web/package.json, true, false",
    "package-lock.json, false, false",
    "docs/notes.txt, false, false",
    "buildSrc/src/main/kotlin/Libs.kt, true, false",
    "vendor/x/go.mod, true, true",
    "test/__fixtures__/package.json, true, true",
    "example-github/pom.xml, true, true",
    "resample/setup.py, true, false",
    "app/.cairn/package.json, true, true"
  })
  void classifiesPaths(String path, boolean manifest, boolean excluded) {
    assertThat(Manifests.isManifest(path)).isEqualTo(manifest);
    assertThat(Manifests.isExcluded(path)).isEqualTo(excluded);
  }
}
