/**
 * Fakes, fixtures, assertions and contract suites. Start with {@link
 * dev.cairn.testkit.InMemoryCairn}.
 */
@SuppressWarnings("requires-automatic") // JGit has no descriptor
module dev.cairn.testkit {
  requires transitive dev.cairn.ports;
  requires transitive org.assertj.core;
  requires transitive org.junit.jupiter.api;
  requires dev.cairn.application;
  requires org.eclipse.jgit;

  // JGit needs these, and without a descriptor cannot say so.
  requires com.googlecode.javaewah;
  requires org.apache.commons.codec;
  requires org.slf4j;

  exports dev.cairn.testkit;
}
