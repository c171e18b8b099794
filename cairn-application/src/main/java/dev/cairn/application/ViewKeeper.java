package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.internal.CachedNotes;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.view.internal.Views;
import java.util.Optional;

/** Keeps the views in step with what they show. */
record ViewKeeper(MemoryStore store, Views views, Language language, CachedNotes notes) {

  private static final String RENDERED = "views";

  /** Rewrites the views. They are derived, so failing to is no reason to fail the use case. */
  void refresh(Knowledge knowledge) {
    try {
      store.saveViews(views.render(knowledge));
    } catch (CairnException e) {
      return;
    }
    notes.write(RENDERED, fingerprint(knowledge));
  }

  /** For reads, which must leave alone any view that Git may track. */
  void refreshIfIgnoredAndStale(Inventory inventory, Knowledge knowledge) {
    if (!inventory.memory().config().map(Config::commitViews).orElse(true)
        && (!notes.read(RENDERED).equals(fingerprint(knowledge)) || output().isEmpty())) {
      refresh(knowledge);
    }
  }

  Optional<String> output() {
    return store.view(Views.OUTPUT);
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
        + language.say(stage.advice());
  }
}
