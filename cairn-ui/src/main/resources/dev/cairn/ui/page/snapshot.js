// An exported page has no server, so the log inside it answers the calls that read.
import { t } from './words.js';

const element = document.getElementById('snapshot');

/** @type {{project: string, entries: Dossier[], timeline: Milestone[]}} */
const log = JSON.parse(element?.textContent ?? '{}');

export const readOnly = element !== null;

/** @type {Facet[]} */
export const FACETS = ['state', 'type', 'domain', 'origin', 'layer'];

/**
 * @param {Record<string, any>} query
 * @returns {CardPage}
 */
function browse(query) {
  /** @type {string[]} */
  const words = (query.words ?? '').toLowerCase().split(/\s+/);
  const found = log.entries
    .filter((it) => {
      const text = [it.subject, it.reason, it.instruction, it.domain, it.id, it.rejected.map(({ what }) => what),
        it.keywords, it.files, it.forbid, it.commits].join('\n').toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((one, other) => other.day.localeCompare(one.day));
  const valuesOf = (/** @type {Card} */ card, /** @type {Facet} */ facet) =>
    facet === 'state' ? card.states : [card[facet]];
  const passing = (/** @type {Facet[]} */ facets) =>
    found.filter((card) => facets.every((facet) => !query[facet] || valuesOf(card, facet).includes(query[facet])));
  const counts = FACETS.map((facet) => {
    const count = new Map();
    for (const value of passing(FACETS.filter((other) => other !== facet)).flatMap((card) => valuesOf(card, facet))) {
      count.set(value, (count.get(value) ?? 0) + 1);
    }
    return [facet, Object.fromEntries(count)];
  });
  const cards = passing(FACETS);
  return {
    cards: cards.slice(query.offset, query.offset + query.limit),
    total: cards.length,
    counts: Object.fromEntries(counts),
    warnings: [],
  };
}

/**
 * @param {keyof Replies} name
 * @param {Record<string, any>} args
 */
export function answerFromLog(name, args) {
  const answers = {
    session: () => ({ projects: [{ slug: '', name: log.project }] }),
    browse: () => browse(args),
    entry: () => log.entries.find((entry) => entry.id === args.id),
    timeline: () => log,
  };
  const answer = answers[/** @type {keyof typeof answers} */ (name)]?.();
  if (!answer) {
    throw new Error(t('This is not in the published log.'));
  }
  return answer;
}
