package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.MinedLessonsCodec;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.store.Cache;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps what a {@link LessonSource} teaches in the cache. */
public final class SourceFeed implements LessonFeed {
  /** The lessons, under the revision at which they were read. */
  private static final Codec<Map<String, List<Lesson>>> CODEC =
      Codec.map(Codec.TEXT, MinedLessonsCodec.LESSONS);

  private final LessonSource source;
  private final Checkout checkout;
  private final Cache cache;
  private final String cacheName;
  private volatile @Nullable SourceLessons last;

  public SourceFeed(LessonSource source, Checkout checkout, Cache cache) {
    this.source = source;
    this.checkout = checkout;
    this.cache = cache;
    cacheName = "source-" + source.name();
  }

  @Override
  public LessonSet refresh(Progress progress) {
    ProjectFiles files = checkout.files();
    SourceLessons read =
        SourceLessons.of(source.name(), source.revision(files), source.reports(files));
    cache.write(cacheName, CODEC.encode(Map.of(read.readAt(), read.lessons())));
    last = read;
    return read;
  }

  @Override
  public void catchUp() {
    if (cached().filter(SourceLessons::current).isEmpty()) {
      refresh(Progress.NONE);
    }
  }

  @Override
  public Optional<SourceLessons> cached() {
    String revision = source.revision(checkout.files());
    SourceLessons known = last;
    if (known == null || !known.current() || !known.readAt().equals(revision)) {
      known = cache.read(cacheName).map(CODEC::decode).map(read -> at(revision, read)).orElse(null);
      last = known;
    }
    return Optional.ofNullable(known);
  }

  private SourceLessons at(String revision, Map<String, List<Lesson>> cached) {
    Map.Entry<String, List<Lesson>> read = cached.entrySet().iterator().next();
    return new SourceLessons(
        source.name(), read.getKey(), read.getValue(), read.getKey().equals(revision));
  }
}
