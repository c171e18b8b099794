// The screen Review: what waits for a person, and what nobody has vouched for yet.
import { rule, undo } from './actions.js';
import { EntryHead, EntryReach, EntryWords, Kind, Sentences } from './entry.js';
import { EntryForm } from './form.js';
import { html, useState } from './lib.js';
import { Empty, Pager, Part, Problem, Prose, Row, useKeys, useOpenRowInSight } from './parts.js';
import { adjust, entryLink, here, link, route } from './route.js';
import { useReply } from './server.js';
import { figure, t } from './words.js';

const PAGE = 100;

/**
 * The two rulings on a card. What is already an entry is never deleted.
 * @param {Card} card
 * @returns {Record<'yes' | 'no', {verdict: Verdict, label: string, said: string}>}
 */
function rulingsOn(card, what = card.subject) {
  const archive = { label: t('Archive'), said: t('Archived: {0}', what) };
  if (card.state === 'staged') {
    return {
      yes: { verdict: 'accept', label: t('Accept'), said: t('Accepted: {0}', what) },
      no: { verdict: 'reject', label: t('Delete'), said: t('Deleted: {0}', what) },
    };
  }
  const said = t('Confirmed: {0}', what);
  return card.conflict
    ? { yes: { verdict: 'accept', label: t('Keep this one'), said }, no: { verdict: 'reject', ...archive } }
    : { yes: { verdict: 'confirm', label: t('Confirm'), said }, no: { verdict: 'archive', ...archive } };
}

/** @param {{card: Card, title: string, children: unknown}} props */
const Side = ({ card, title, children }) => html`<div class="side">
  <small>${title}</small>
  <${Kind} card=${card} />
  <b>${card.state === 'staged' ? card.subject : html`<a href=${entryLink(card.id)}>${card.subject}</a>`}</b>
  <p><${Prose} text=${card.reason} /></p>
  <div class="actions">${children}</div>
</div>`;

/** @param {{card: Card, entry: Dossier, decide: (answer: 'yes' | 'no') => void, merge: (into: Card) => void}} props */
const Rivals = ({ card, entry, decide, merge }) => entry.relatives
  .filter(({ tie }) => tie === 'opposed' || tie === 'similar')
  .map((other) => html`<${Part} title=${other.tie === 'opposed' ? t('Conflicts with') : t('Much like')}><div class="sides">
    <${Side} card=${card} title=${t('This one')}>
      <button onClick=${() => decide('yes')}>${other.tie === 'opposed' && (card.conflict || card.state === 'staged') ? t('Choose this one') : t('Keep both')}</button>
    <//>
    <${Side} card=${other} title=${t('In the memory')}>
      <button onClick=${() => decide('no')}>${t('Choose that one')}</button>
      ${other.tie === 'similar' && html`<button onClick=${() => merge(other)}>${t('Merge into that one')}</button>`}
    <//>
  </div><//>`);

/** @param {{card: Card, place: string, next?: string}} props */
function Item({ card, place, next }) {
  const { data: entry, error, current } = useReply('entry', { id: card.id });
  const [editing, setEditing] = useState(false);
  const { yes, no } = rulingsOn(card);
  const ids = [card.id];
  const view = { then: () => adjust({ id: next }), undone: () => route.get().screen === 'review' && adjust({ id: card.id }) };
  const decide = (/** @type {'yes' | 'no'} */ answer) => {
    const { verdict, said } = { yes, no }[answer];
    return current && rule(verdict, { ids }, said, view);
  };
  const merge = (/** @type {Card} */ into) => rule('merge', { ids, into: into.id }, t('Merged into: {0}', into.subject), view);
  useKeys({ a: () => decide('yes'), d: () => decide('no'), e: () => setEditing(current) });
  const blocks = card.blocks ?? entry?.blocks ?? [];
  return html`<article class="detail" tabindex="0" aria-label=${t('Entry')} aria-busy=${!current}>
    <div class="ruling">
      <a class="back" href=${here({ id: '' })}>← ${t('Back to the list')}</a>
      <div class="actions">
        <button class="primary" aria-keyshortcuts="a" onClick=${() => decide('yes')}>${yes.label} <kbd aria-hidden="true">a</kbd></button>
        <button aria-keyshortcuts="e" onClick=${() => setEditing(current)}>${t('Edit')} <kbd aria-hidden="true">e</kbd></button>
        <button aria-keyshortcuts="d" onClick=${() => decide('no')}>${no.label} <kbd aria-hidden="true">d</kbd></button>
        <span class="place" role="status">${place}<span class="unseen"> ${card.subject}</span></span>
      </div>
    </div>
    <${Problem} text=${error} />
    ${entry && html`
      <${EntryHead} entry=${entry} />
      <${EntryWords} entry=${entry} />
      <div class="effect">
        ${card.why && html`<${Part} title=${t('Why it waits')}><p><${Prose} text=${card.why} /></p><//>`}
        <${Sentences} title=${t('Would block, once confirmed')} items=${blocks} />
        <${Sentences} title=${t('Would supersede')} items=${card.supersedes ?? []} />
        ${card.phase && html`<p>${t('Accepting it confirms the stage {0}.', card.phase)}</p>`}
        ${blocks.length === 0 && html`<p class="muted">${t('It would block nothing: it has no rule.')}</p>`}
      </div>
      <${Rivals} card=${card} entry=${entry} decide=${decide} merge=${merge} />
      <${EntryReach} entry=${entry} />
      ${editing && html`<${EntryForm} id=${card.id} entry=${entry} close=${() => setEditing(false)} />`}`}
  </article>`;
}

/** @param {{cards: Card[], chosen: string[], choose: (ids: string[]) => void}} props */
function Bulk({ cards, chosen, choose }) {
  // Both sides of a conflict cannot win, so each is settled on its own.
  const choosable = cards.filter((card) => !card.conflict);
  const ids = choosable.map(({ id }) => id).filter((id) => chosen.includes(id));
  const all = ids.length === choosable.length;
  return choosable.length > 0 && html`<div class="bulk">
    <label><input type="checkbox" checked=${all} onChange=${() => choose(all ? [] : choosable.map(({ id }) => id))} />
      ${ids.length ? t('{0} selected', ids.length) : t('Select all')}</label>
    ${ids.length > 0 && Object.values(rulingsOn(choosable[0], t('{0} selected', ids.length))).map(({ verdict, label, said }) => html`
      <button onClick=${() => rule(verdict, { ids }, said, { then: () => choose([]) })}>
        ${label} ${figure(ids.length)}</button>`)}
  </div>`;
}

/** @param {{params: Route['params']}} props */
export function Review({ params }) {
  const offset = Number(params.offset) || 0;
  const waiting = useReply('queue');
  const unconfirmed = useReply('browse', { state: 'unconfirmed', offset, limit: PAGE });
  const [chosen, choose] = useState(/** @type {string[]} */ ([]));
  const isQueue = params.pile !== 'unconfirmed';
  const queue = waiting.data?.cards;
  const totals = { queue: queue?.length ?? 0, unconfirmed: unconfirmed.data?.total ?? 0 };
  const total = isQueue ? totals.queue : totals.unconfirmed;
  const loaded = isQueue ? queue?.slice(offset, offset + PAGE) : unconfirmed.data?.cards;
  const cards = loaded ?? [];
  const at = Math.max(0, cards.findIndex(({ id }) => id === params.id));
  const card = /** @type {Card | undefined} */ (cards[at]);
  const toggle = (/** @type {string} */ id) => choose(chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id]);
  const step = (/** @type {number} */ by) => adjust({ id: (cards[at + by] ?? card)?.id });
  useKeys({ j: () => step(1), k: () => step(-1), x: () => card && toggle(card.id), u: undo });
  useOpenRowInSight(card?.id);
  return html`<div class=${params.id && card ? 'split open' : 'split'}>
    <div class="list">
      <div class="list-head">
        <div class="title"><h1>${t('Review')}</h1></div>
        <nav class="tabs" aria-label=${t('What to review')}>
          <a href=${link('review')} aria-current=${isQueue ? 'true' : undefined}>${t('Waiting')} <b>${figure(totals.queue)}</b></a>
          <a href=${link('review', { pile: 'unconfirmed' })} aria-current=${isQueue ? undefined : 'true'}>
            ${t('Unconfirmed')} <b>${figure(totals.unconfirmed)}</b></a>
        </nav>
        <${Bulk} cards=${cards} chosen=${chosen} choose=${choose} />
      </div>
      <div class="rows">
        <${Problem} text=${waiting.error ?? unconfirmed.error} />
        <ul>${cards.map((it) => html`<li key=${it.id} class="choosable">
          <input type="checkbox" aria-label=${t('Select {0}', it.subject)} disabled=${it.conflict}
            checked=${chosen.includes(it.id) && !it.conflict} onChange=${() => toggle(it.id)} />
          <${Row} card=${it} href=${here({ id: it.id })} open=${it === card} /></li>`)}</ul>
        ${loaded && total === 0 && html`<${Empty} title=${t('Nothing waits for you')} advice=${isQueue && totals.unconfirmed > 0
          ? t('Only confirmed entries block a change. Look through the unconfirmed ones next.')
          : t('What agents report, and what `cairn learn` finds, comes here.')} />`}
        <${Pager} offset=${offset} size=${PAGE} total=${total} turn=${(/** @type {number} */ to) => adjust({ offset: String(to) })} />
      </div>
      <p class="keys"><${Prose} text=${t('`j` `k` move · `x` select · `u` undo')} /></p>
    </div>
    ${card
      ? html`<${Item} card=${card} place=${t('{0} of {1}', offset + at + 1, total)} next=${(cards[at + 1] ?? cards[at - 1])?.id} />`
      : html`<div class="detail idle" />`}
  </div>`;
}
