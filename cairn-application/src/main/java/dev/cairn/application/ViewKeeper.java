package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.view.internal.Views;
import java.util.Optional;

/** Keeps the views in step with what they show. */
final class ViewKeeper {

  private static final String RENDERED = "views";

  private final MemoryStore store;
  private final Views views;
  private final Language language;
  private final CachedNotes notebook;

  ViewKeeper(ProjectPorts project, Toolkit toolkit) {
    store = project.memory();
    language = toolkit.language();
    views = new Views(toolkit.tokens(), language);
    notebook = new CachedNotes(project.cache());
  }

  /** Rewrites the views. They are derived, so failing to is no reason to fail the use case. */
  boolean refresh(Knowledge knowledge) {
    try {
      store.saveViews(views.render(knowledge));
    } catch (CairnException e) {
      return false;
    }
    notebook.write(RENDERED, fingerprint(knowledge));
    return true;
  }

  /** For reads, which must leave alone any view that Git may track. */
  void refreshIfIgnoredAndStale(Inventory inventory, Knowledge knowledge) {
    if (areIgnored(inventory)
        && (!notebook.read(RENDERED).equals(fingerprint(knowledge)) || output().isEmpty())) {
      refresh(knowledge);
    }
  }

  Optional<String> output() {
    return store.view(Views.OUTPUT);
  }

  private static boolean areIgnored(Inventory inventory) {
    Optional<Config> config = inventory.memory().config();
    return config.isPresent() && !config.get().commitViews();
  }

  private String fingerprint(Knowledge knowledge) {
    Stage stage = knowledge.stage();
    int aging =
        31 * knowledge.aging().revisit().keySet().hashCode()
            + knowledge.aging().stale().keySet().hashCode();
    return knowledge.revision()
        + stage.phase().name()
        + stage.updatedAt().getEpochSecond()
        + aging
        + language.say(stage.phase().guidance());
  }
}
