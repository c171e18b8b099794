/** History, changes and manifests, from Git. It has no API. */
@SuppressWarnings({"module", "requires-automatic"}) // JGit has no descriptor
module dev.cairn.git {
  requires dev.cairn.domain;
  requires java.xml;
  requires org.eclipse.jgit;
  requires tools.jackson.core;
  requires tools.jackson.dataformat.toml;

  exports dev.cairn.git to
      dev.cairn.runtime;
  exports dev.cairn.git.change to
      dev.cairn.runtime;
  exports dev.cairn.git.checkout to
      dev.cairn.runtime;
  exports dev.cairn.git.history to
      dev.cairn.runtime;
}
