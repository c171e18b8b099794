/** An embedder's only dependency. Start with {@link dev.cairn.runtime.Cairn}. */
@SuppressWarnings("requires-automatic") // jtokkit and the stemmer have no descriptors
module dev.cairn.runtime {
  requires transitive dev.cairn.ports;
  requires dev.cairn.application;
  requires dev.cairn.files;
  requires dev.cairn.git;
  requires dev.cairn.sources;
  requires dev.cairn.store.markdown;
  requires dev.cairn.store.yaml;
  requires jtokkit;
  requires snowball.stemmer;

  exports dev.cairn.runtime;
}
