package dev.cairn.store.markdown.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.files.MalformedText;
import dev.cairn.testkit.Mutations;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutatedIndexTest {
  private static final List<String> SAMPLES =
      List.of(
          "{\n\"format_version\": 1,\n\"projects\": [\n{\"slug\": \"shop\", \"name\": \"商店\", \"path\": \"/work/shop\", \"store\": \"repo\", \"x\": 1.10}\n]\n}\n",
          "{\n\"/work/shop\": \"shop\",\n\"D:\\\\work\": {\"slug\": \"pay\"}\n}\n",
          "{\"version\": 2, \"projects\": {\"shop\": {\"paths\": [\"/a\", \"/b\"]}}}");

  @Test
  void anIndexIsRefusedWithAReasonOrRewrittenWithEveryProject() {
    Registration added = new Registration("added", "Added", "/added", StoreKind.HOME);
    Mutations.ofTexts(
        2_000,
        SAMPLES,
        text -> {
          IndexDocument index;
          try {
            index = IndexDocument.parse(text);
          } catch (MalformedText | CairnException e) {
            assertThat(e.getMessage()).endsWith(".");
            return;
          }
          List<Registration> expected = new ArrayList<>(index.projects());
          expected.add(added);

          index.put(added);

          assertThat(IndexDocument.parse(index.text()).projects())
              .as(index.text())
              .isEqualTo(expected);
        });
  }
}
