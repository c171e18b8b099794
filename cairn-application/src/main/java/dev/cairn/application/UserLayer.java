package dev.cairn.application;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.browse.Card;
import dev.cairn.domain.browse.internal.EntryVersion;
import dev.cairn.domain.browse.internal.QuoteContexts;
import dev.cairn.domain.knowledge.internal.IdParts;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.Recorder;
import dev.cairn.ports.result.Dossier;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.ReviewItem;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.ports.result.ReviewResult;
import dev.cairn.ports.result.SignalResult;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The project's services once more, on the user's own store. Outside it, each id of that store
 * starts with {@code user::}.
 */
record UserLayer(ReportService reports, EntryService entries, ReviewService review)
    implements Recorder {
  /** It notes no id for the project's session record, which is committed. */
  static UserLayer beside(ReportService reports, EntryService entries, MemoryStore store) {
    MemoryTransactions memory = entries.memory().on(store);
    RememberedIds none = RememberedIds.written(Cache.NONE);
    Checkout checkout = entries.checkout();
    Clock clock = entries.clock();
    Rulings rulings = new Rulings(memory);
    return new UserLayer(
        new ReportService(
            memory, entries.location(), checkout, none, none, clock, reports.entropy()),
        new EntryService(
            memory, rulings, entries.knowledgeBase(), entries.location(), checkout, clock),
        new ReviewService(memory, rulings, checkout, clock));
  }

  static boolean holds(String id) {
    return Ids.layerOf(id).equals(LayerPin.USER);
  }

  @Override
  public SignalResult signal(Report report) {
    return route(report, /* commanded= */ false, Optional.empty());
  }

  @Override
  public SignalResult signalInPlaceOf(String supersededId, Report report) {
    return route(report, /* commanded= */ false, Optional.of(supersededId));
  }

  @Override
  public SignalResult record(Report report) {
    return route(report, /* commanded= */ true, Optional.empty());
  }

  @Override
  public SignalResult supersede(String supersededId, Report report) {
    return route(report, /* commanded= */ true, Optional.of(supersededId));
  }

  /** The entry is not of this repository, so it does not age with it. */
  EntryResult onEntry(String id, BiFunction<EntryService, String, EntryResult> call) {
    EntryResult it = call.apply(entries, Ids.withoutLayer(id));
    return new EntryResult(
        outside(it.entry()),
        it.standing(),
        Optional.empty(),
        Optional.empty(),
        it.rules(),
        it.warnings(),
        it.enforcement());
  }

  List<Entry> retired() {
    return Lists.map(
        Lists.filter(entries.memory().read().stored(), it -> !it.isActive()), UserLayer::outside);
  }

  Dossier dossier(String id) {
    EntryResult it = entries.show(Ids.withoutLayer(id));
    Card.State state =
        it.standing() == EntryResult.Standing.ENTRY
            ? Card.State.of(it.entry().status())
            : Card.State.STAGED;
    return new Dossier(
        new Card(outside(it.entry()), state),
        EntryVersion.of(it.entry()),
        QuoteContexts.bare(it.entry(), Aging.NONE),
        it.enforcement().blocks(),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /** The project's queue, followed by the user's. */
  ReviewQueue after(ReviewQueue project) {
    ReviewQueue own = review.queue();
    List<Conflict> conflicts =
        Lists.map(
            own.conflicts(),
            it -> new Conflict(outside(it.entry()), Lists.map(it.opposed(), UserLayer::outside)));
    return new ReviewQueue(
        Lists.concat(project.staged(), Lists.map(own.staged(), UserLayer::outside)),
        Lists.concat(project.conflicts(), conflicts),
        project.warnings());
  }

  /** The rulings on the project's ids, followed by those on these. */
  ReviewResult after(
      ReviewResult project,
      List<String> ids,
      BiFunction<ReviewService, List<String>, ReviewResult> verdict) {
    List<ReviewResult.Ruling> own =
        Lists.map(
            verdict.apply(review, Lists.map(ids, Ids::withoutLayer)).rulings(),
            it ->
                new ReviewResult.Ruling(
                    outside(it.id()),
                    it.outcome(),
                    outside(it.entryId()),
                    it.rules(),
                    it.enforcement()));
    return new ReviewResult(Lists.concat(project.rulings(), own), project.warnings());
  }

  private SignalResult route(Report report, boolean commanded, Optional<String> supersededId) {
    Optional<String> old =
        supersededId.map(
            id ->
                new IdParts(entries.memory().read()).whole(holds(id) ? Ids.withoutLayer(id) : id));
    SignalResult it = reports.routeOne(requireNonNull(report, "report"), commanded, old);
    return new SignalResult(it.level(), it.reason(), outside(it.id()), it.subject(), it.warnings());
  }

  private static ReviewItem outside(ReviewItem item) {
    StagedEntry it = item.staged();
    StagedEntry named =
        new StagedEntry(
            outside(it.id()),
            it.originSignal(),
            it.draft(),
            it.review(),
            it.routingReason(),
            it.phase(),
            it.createdAt(),
            it.extras());
    return new ReviewItem(
        named,
        item.rules(),
        Lists.map(item.supersedes(), UserLayer::outside),
        item.phase(),
        item.enforcement());
  }

  private static Entry outside(Entry entry) {
    return entry.toBuilder().id(outside(entry.id())).build();
  }

  private static String outside(String id) {
    return id.isEmpty() ? id : Ids.inLayer(LayerPin.USER, id);
  }
}
