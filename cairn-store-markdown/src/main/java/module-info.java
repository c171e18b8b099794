/** The home store, the handoff, the project index and decision records. It has no API. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.store.markdown {
  requires dev.cairn.domain;
  requires dev.cairn.files;
  requires org.commonmark;

  exports dev.cairn.store.markdown to
      dev.cairn.runtime;
  exports dev.cairn.store.markdown.adr to
      dev.cairn.runtime;
}
