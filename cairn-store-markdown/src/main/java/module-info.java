/** The home store, the handoff and the project index. It has no API. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.store.markdown {
  requires dev.cairn.domain;
  requires dev.cairn.files;

  exports dev.cairn.store.markdown.handoff to
      dev.cairn.runtime;
  exports dev.cairn.store.markdown.index to
      dev.cairn.runtime;
  exports dev.cairn.store.markdown.memory to
      dev.cairn.runtime;
  exports dev.cairn.store.markdown.setup to
      dev.cairn.runtime;
}
