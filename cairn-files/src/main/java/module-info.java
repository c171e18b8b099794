/** The one way to lock, write and decode files. It has no API. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.files {
  requires transitive dev.cairn.domain;
  requires transitive tools.jackson.core;

  exports dev.cairn.files to
      dev.cairn.git,
      dev.cairn.hosts,
      dev.cairn.sources,
      dev.cairn.runtime,
      dev.cairn.store.markdown,
      dev.cairn.store.yaml;
}
