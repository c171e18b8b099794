/** Cairn's model and rules. What is exported to named modules only is no API. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.domain {
  requires transitive org.jspecify;

  exports dev.cairn.domain;
  exports dev.cairn.domain.adr;
  exports dev.cairn.domain.aging;
  exports dev.cairn.domain.browse;
  exports dev.cairn.domain.check;
  exports dev.cairn.domain.evidence;
  exports dev.cairn.domain.export;
  exports dev.cairn.domain.format;
  exports dev.cairn.domain.handoff;
  exports dev.cairn.domain.history;
  exports dev.cairn.domain.hook;
  exports dev.cairn.domain.learning;
  exports dev.cairn.domain.memory;
  exports dev.cairn.domain.project;
  exports dev.cairn.domain.recall;
  exports dev.cairn.domain.repository;
  exports dev.cairn.domain.signal;
  exports dev.cairn.domain.source;
  exports dev.cairn.domain.stage;
  exports dev.cairn.domain.store;
  exports dev.cairn.domain.text;
  exports dev.cairn.domain.trail;
  exports dev.cairn.domain.trust;
  exports dev.cairn.domain.usage;
  exports dev.cairn.domain.adr.internal to
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.sources,
      dev.cairn.testkit;
  exports dev.cairn.domain.aging.internal to
      dev.cairn.application;
  exports dev.cairn.domain.browse.internal to
      dev.cairn.application;
  exports dev.cairn.domain.check.internal to
      dev.cairn.git,
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.testkit;
  exports dev.cairn.domain.codec.internal to
      dev.cairn.git,
      dev.cairn.store.yaml,
      dev.cairn.store.markdown;
  exports dev.cairn.domain.evidence.internal to
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.sources,
      dev.cairn.testkit;
  exports dev.cairn.domain.format.internal to
      dev.cairn.store.yaml,
      dev.cairn.store.markdown;
  exports dev.cairn.domain.handoff.internal to
      dev.cairn.application;
  exports dev.cairn.domain.history.internal to
      dev.cairn.application,
      dev.cairn.runtime;
  exports dev.cairn.domain.hook.internal to
      dev.cairn.application;
  exports dev.cairn.domain.intake.internal to
      dev.cairn.application,
      dev.cairn.runtime;
  exports dev.cairn.domain.knowledge.internal to
      dev.cairn.application;
  exports dev.cairn.domain.knowledge.internal.lesson to
      dev.cairn.application;
  exports dev.cairn.domain.layer.internal to
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.testkit;
  exports dev.cairn.domain.learning.internal to
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.testkit;
  exports dev.cairn.domain.memory.internal to
      dev.cairn.files,
      dev.cairn.ports,
      dev.cairn.application,
      dev.cairn.store.yaml,
      dev.cairn.store.markdown,
      dev.cairn.git,
      dev.cairn.runtime,
      dev.cairn.testkit;
  exports dev.cairn.domain.project.internal to
      dev.cairn.store.markdown,
      dev.cairn.testkit;
  exports dev.cairn.domain.recall.internal to
      dev.cairn.application;
  exports dev.cairn.domain.recall.internal.lexical to
      dev.cairn.application;
  exports dev.cairn.domain.recall.internal.words to
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.testkit;
  exports dev.cairn.domain.repository.internal to
      dev.cairn.sources,
      dev.cairn.git,
      dev.cairn.application,
      dev.cairn.runtime,
      dev.cairn.testkit;
  exports dev.cairn.domain.secret.internal to
      dev.cairn.git,
      dev.cairn.sources,
      dev.cairn.application,
      dev.cairn.store.markdown,
      dev.cairn.runtime;
  exports dev.cairn.domain.store.internal to
      dev.cairn.application;
  exports dev.cairn.domain.text.internal to
      dev.cairn.runtime,
      dev.cairn.sources,
      dev.cairn.files,
      dev.cairn.application,
      dev.cairn.store.yaml,
      dev.cairn.store.markdown,
      dev.cairn.git;
  exports dev.cairn.domain.trail.internal to
      dev.cairn.application,
      dev.cairn.runtime;
  exports dev.cairn.domain.trail.internal.passage to
      dev.cairn.application;
  exports dev.cairn.domain.trail.internal.rule to
      dev.cairn.application;
  exports dev.cairn.domain.trust.internal to
      dev.cairn.application;
  exports dev.cairn.domain.usage.internal to
      dev.cairn.application;
  exports dev.cairn.domain.view.internal to
      dev.cairn.application;
}
