package dev.cairn.application;

import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import java.time.Clock;
import java.util.function.LongSupplier;

/**
 * The driven ports that all projects share.
 *
 * @param entropy random bits for ids
 */
public record SharedPorts(
    Clock clock, Language language, TokenCounter tokens, Stemmer stemmer, LongSupplier entropy) {}
