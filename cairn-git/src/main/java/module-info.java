/** History, changes and tracked files, from Git. It has no API. */
@SuppressWarnings({"module", "requires-automatic"}) // JGit has no descriptor
module dev.cairn.git {
  requires dev.cairn.domain;
  requires dev.cairn.files;
  requires org.eclipse.jgit;

  // JGit needs these, and without a descriptor cannot say so.
  requires com.googlecode.javaewah;
  requires org.apache.commons.codec;
  requires org.slf4j;

  exports dev.cairn.git to
      dev.cairn.runtime;
  exports dev.cairn.git.change to
      dev.cairn.runtime;
  exports dev.cairn.git.checkout to
      dev.cairn.runtime;
  exports dev.cairn.git.history to
      dev.cairn.runtime;
  exports dev.cairn.git.layer to
      dev.cairn.runtime;
}
