package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.ProjectIndex;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What every {@link ProjectIndex} must do. Implement it in a test class to prove an index. */
public interface ProjectIndexContract {
  /**
   * Opens the index under test, which is empty when a test starts. Further calls in the same test
   * open the same index, as another process would.
   */
  ProjectIndex open();

  @Test
  default void aNewIndexHoldsNothing() {
    assertThat(open().list()).isEmpty();
    assertThat(open().forgotten()).isEmpty();
  }

  @Test
  default void projectsAreListedOldestFirstAndNeverShareASlug() {
    List<Registration> projects =
        List.of(
            register("/src/项目甲", "项目甲"),
            register("/src/项目乙", "项目乙"),
            register("/a/app", "app"),
            register("/b/app", "app"),
            register("D:\\work\\b\\App", "App \"2\"\n"));

    assertThat(open().list()).isEqualTo(projects);
    assertThat(projects).extracting(Registration::slug).doesNotHaveDuplicates();
  }

  @Test
  default void registeringAFolderAgainChangesNothing() {
    Registration first = register("/a/app", "app");

    assertThat(open().register("/a/app", "other", StoreKind.REPO)).isEqualTo(first);
    assertThat(open().list()).containsExactly(first);
  }

  @Test
  default void aProjectKeepsItsSlugWhenItsFolderStoreOrNameChanges() {
    register("/a/app", "App");

    open().reattach("app", "/a/renamed");
    open().changeStore("app", StoreKind.REPO);
    open().rename("app", "Shop");

    assertThat(open().list())
        .containsExactly(new Registration("app", "Shop", "/a/renamed", StoreKind.REPO));
  }

  @Test
  default void aFolderCannotBeTwoProjects() {
    List<Registration> projects = List.of(register("/a/one", "one"), register("/a/two", "two"));

    assertFails(CairnException.Code.INVALID_INPUT, () -> open().reattach("one", "/a/two"));
    assertThat(open().list()).isEqualTo(projects);
  }

  @Test
  default void aForgottenSlugIsKeptForItsProject() {
    register("/a/app", "app");

    open().forget("app");

    assertThat(open().list()).isEmpty();
    assertThat(open().forgotten()).containsExactly("app");
    assertThat(register("/b/app", "app").slug()).isNotEqualTo("app");
    assertThat(open().reattach("app", "/c/app").slug()).isEqualTo("app");
    assertThat(open().forgotten()).isEmpty();
  }

  @Test
  default void aPurgedSlugIsFreeAgain() {
    register("/a/app", "app");

    open().purge("app");

    assertThat(open().forgotten()).isEmpty();
    assertThat(register("/b/app", "app").slug()).isEqualTo("app");
  }

  @Test
  default void onlyARegisteredSlugIsAccepted() {
    Registration project = register("/a/app", "app");
    List<Consumer<String>> changes =
        List.of(
            open()::forget,
            open()::purge,
            slug -> open().reattach(slug, "/b"),
            slug -> open().rename(slug, "b"),
            slug -> open().changeStore(slug, StoreKind.REPO));

    for (Consumer<String> change : changes) {
      assertFails(CairnException.Code.NOT_FOUND, () -> change.accept("other"));
      for (String unsafe : List.of("../../x", "..", ".", "", "/", "app/", "..\\x")) {
        assertFails(CairnException.Code.INVALID_INPUT, () -> change.accept(unsafe));
      }
    }
    assertThat(open().list()).containsExactly(project);
  }

  @Test
  default void concurrentRegistrationsAreAllKept() throws Exception {
    Concurrently.run(12, number -> register("/" + number + "/src/app", "app"));

    assertThat(open().list()).extracting(Registration::slug).hasSize(12).doesNotHaveDuplicates();
  }

  private Registration register(String path, String name) {
    return open().register(path, name, StoreKind.HOME);
  }

  private static void assertFails(CairnException.Code code, Runnable change) {
    assertThatThrownBy(change::run)
        .isInstanceOfSatisfying(CairnException.class, e -> assertThat(e.code()).isEqualTo(code));
  }
}
