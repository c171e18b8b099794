package dev.cairn.domain.recall.internal;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.EncodingType;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tartarus.snowball.ext.englishStemmer;

/** Entries and a recall with the real stemmer and tokenizer. An entry's id is its subject. */
final class Sample {
  static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");

  private static final TokenCounter COUNTER =
      Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE)::countTokensOrdinary;
  private static final AtomicInteger REVISIONS = new AtomicInteger();

  static final Recall RECALL = recall(Sample::stem, Cache.NONE);

  private Sample() {}

  static Recall recall(Stemmer stemmer, Cache cache) {
    return new Recall(new LexicalRanker(stemmer, cache), stemmer, COUNTER, Language.ENGLISH);
  }

  static Entry rejection(String subject, String reason) {
    return Entry.builder(subject, EntryType.REJECTION, subject, NOW)
        .rejected(List.of(new Option(subject, reason)))
        .build();
  }

  static Entry decision(String subject, String reason, String... alternatives) {
    return Entry.builder(subject, EntryType.DECISION, subject, NOW)
        .chosen(new Option(subject, reason))
        .rejected(Stream.of(alternatives).map(what -> new Option(what, "")).toList())
        .build();
  }

  static Entry about(String subject, String file) {
    Source source = new Source(Source.Kind.MANUAL, List.of(Ref.file(file)), "", NOW);
    return decision(subject, "Agreed.").toBuilder().source(source).build();
  }

  static List<Entry> many(int count, IntFunction<Entry> entry) {
    return IntStream.range(0, count)
        .mapToObj(entry)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static Knowledge knowing(Entry... entries) {
    return knowing(List.of(entries));
  }

  static Knowledge knowing(List<Entry> entries) {
    return knowing(entries, List.of(), List.of(), Aging.NONE, List.of());
  }

  static Knowledge knowing(
      List<Entry> entries,
      List<Entry> candidates,
      List<Entry> background,
      Aging aging,
      List<Message> warnings) {
    String revision = "r" + REVISIONS.incrementAndGet();
    return new Knowledge(
        revision,
        "shop",
        List.of(),
        Stage.INITIAL,
        entries,
        candidates,
        background,
        aging,
        Set.of(),
        warnings);
  }

  static ContextReply ask(Knowledge knowledge, String task, String... files) {
    return RECALL.context(knowledge, new ContextRequest(task, List.of(files)));
  }

  static List<String> ranked(ContextReply reply) {
    return reply.entries().stream().filter(ServedEntry::isMatch).map(ServedEntry::id).toList();
  }

  static List<String> strong(ContextReply reply) {
    return reply.entries().stream().filter(ServedEntry::strong).map(ServedEntry::id).toList();
  }

  static String json(JsonForm reply) {
    return Json.write(reply.json(), Language.ENGLISH);
  }

  private static String stem(String word) {
    englishStemmer snowball = new englishStemmer();
    snowball.setCurrent(word);
    snowball.stem();
    return snowball.getCurrent();
  }
}
