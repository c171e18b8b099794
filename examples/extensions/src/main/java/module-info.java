/** Cairn's runtime is all that an embedder requires. */
module example.extensions {
  requires dev.cairn.runtime;
}
