package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.store.Cache;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps what a {@link LessonSource} teaches in the cache. */
public final class SourceFeed implements LessonFeed {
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
  public Optional<? extends LessonSet> cached() {
    return latest();
  }

  @Override
  public LessonSet refresh(Progress progress) {
    ProjectFiles files = checkout.files();
    SourceLessons read =
        SourceLessons.of(source.name(), source.revision(files), source.reports(files));
    cache.write(cacheName, SourceLessonsCodec.write(read));
    last = read;
    return read;
  }

  @Override
  public void catchUp() {
    if (latest().filter(SourceLessons::current).isEmpty()) {
      refresh(Progress.NONE);
    }
  }

  private Optional<SourceLessons> latest() {
    String revision = source.revision(checkout.files());
    SourceLessons known = last;
    if (known == null || !known.current() || !known.readAt().equals(revision)) {
      known =
          cache
              .read(cacheName)
              .map(bytes -> SourceLessonsCodec.read(bytes, source.name(), revision))
              .orElse(null);
      last = known;
    }
    return Optional.ofNullable(known);
  }
}
