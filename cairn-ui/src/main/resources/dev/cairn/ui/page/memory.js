// The screen Memory: every entry, to search and to change.
import { rule, undo } from './actions.js';
import { EntryHead, EntryHistory, EntryReach, EntryRelatives, EntryWords, Sentences } from './entry.js';
import { EntryForm } from './form.js';
import { html, useLayoutEffect, useRef, useState } from './lib.js';
import { Empty, Pager, Part, Problem, Row, useKeys, useOpenRowInSight } from './parts.js';
import { adjust, here, link } from './route.js';
import { useReply } from './server.js';
import { FACETS, readOnly } from './snapshot.js';
import { ago, figure, nameOf, t } from './words.js';

const PAGE = 50;
const ANY = 'any';
const LABELS = { state: t('State'), type: t('Type'), domain: t('Domain'), origin: t('Origin'), layer: t('Layer') };

/** @param {{facet: Facet, value: string, counts: Record<string, number>}} props */
function Filter({ facet, value, counts }) {
  const values = [...new Set([...Object.keys(counts).sort(), value])].filter(Boolean);
  const named = facet === 'domain' || facet === 'layer' ? String : nameOf;
  const choose = (/** @type {Typed} */ { target }) =>
    adjust({ [facet]: target.value || (facet === 'state' ? ANY : ''), offset: '' });
  return html`<select aria-label=${LABELS[facet]} class=${value ? 'set' : ''} value=${value} onChange=${choose}>
    <option value="">${t('{0}: all', LABELS[facet])}</option>
    ${values.map((it) => html`<option key=${it} value=${it}>${named(it)} (${figure(Object.hasOwn(counts, it) ? counts[it] : 0)})</option>`)}
  </select>`;
}

/** @param {{id: string}} props */
function Use({ id }) {
  const { data } = useReply('use', { id });
  return data && html`<${Part} title=${t('Use on this machine')}><p>${data.last
    ? t('Told: {0} · Warned: {1} · Denied: {2} · Last: {3}', data.told, data.warned, data.denied, ago(data.last))
    : t('No agent has been told of it yet.')}</p><//>`;
}

/** @param {{id: string, entry: Dossier}} props */
function Actions({ id, entry }) {
  const [editing, setEditing] = useState(false);
  const ids = [id];
  const retired = entry.state === 'archived' || entry.state === 'superseded';
  if (!['project', 'user'].includes(entry.layer)) {
    return html`<p class="callout">${t('It belongs to the layer {0}, and is changed there.', entry.layer)}</p>`;
  }
  if (entry.state === 'staged') {
    return html`<p class="callout"><a href=${link('review', { id })}>${t('It binds nobody until it is reviewed.')}</a></p>`;
  }
  return html`<div class="actions">
    ${!retired && (entry.origin !== 'confirmed' || entry.stale || entry.revisit_due) && html`
      <button class="primary" onClick=${() => rule('confirm', { ids }, t('Confirmed: {0}', entry.subject))}>${t('Confirm')}</button>`}
    <button onClick=${() => setEditing(true)}>${t('Edit')}</button>
    ${retired
      ? html`<button onClick=${() => rule('restore', { ids }, t('Restored: {0}', entry.subject))}>${t('Restore')}</button>`
      : html`<button onClick=${() => rule('archive', { ids }, t('Archived: {0}', entry.subject))}>${t('Archive')}</button>`}
    ${editing && html`<${EntryForm} id=${id} entry=${entry} close=${() => setEditing(false)} />`}
  </div>`;
}

/** @param {{id: string}} props */
function Detail({ id }) {
  const { data: entry, error, current } = useReply('entry', { id });
  const pane = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, 0);
    pane.current?.focus();
  }, [id]);
  return html`<article class="detail" ref=${pane} tabindex="0" aria-label=${t('Entry')} inert=${!current && entry}>
    <a class="back" href=${here({ id: '' })}>← ${t('Back to the list')}</a>
    <${Problem} text=${error} />
    ${entry && html`
      <${EntryHead} entry=${entry} />
      ${!readOnly && html`<${Actions} key=${id} id=${id} entry=${entry} />`}
      <${EntryWords} entry=${entry} />
      <${Sentences} title=${entry.origin === 'confirmed' ? t('Blocks') : t('Would block, once confirmed')} items=${entry.blocks} />
      <${EntryReach} entry=${entry} />
      <${EntryRelatives} entry=${entry} />
      <${EntryHistory} entry=${entry} />
      ${!readOnly && html`<${Use} id=${id} />`}
      <p class="id">${entry.id}</p>`}
  </article>`;
}

/** @param {{params: Route['params']}} props */
export function Memory({ params }) {
  const { id, words = '', state = 'active' } = params;
  const offset = Number(params.offset) || 0;
  /** @type {Record<string, string | undefined>} */
  const filters = { ...Object.fromEntries(FACETS.map((facet) => [facet, params[facet]])), state: state === ANY ? '' : state };
  const { data, error } = useReply('browse', { ...filters, words, offset, limit: PAGE });
  const [adding, setAdding] = useState(false);
  const cards = data?.cards ?? [];
  const step = (/** @type {number} */ by) => adjust({ id: cards[cards.findIndex((card) => card.id === id) + by]?.id ?? id });
  useKeys({ '/': () => document.getElementById('search')?.focus(), j: () => step(1), k: () => step(-1), ...(!readOnly && { u: undo }) });
  useOpenRowInSight(id);
  const narrowed = words || FACETS.some((facet) => params[facet] && params[facet] !== ANY);
  const added = (/** @type {string | undefined} */ saved) => {
    setAdding(false);
    adjust({ id: saved || id });
  };
  return html`<div class=${id ? 'split open' : 'split'}>
    <div class="list">
      <div class="list-head">
        <div class="title">
          <h1>${t('Memory')}</h1>
          <span class="muted" role="status">${data && t('{0} found', data.total)}</span>
          ${!readOnly && html`<button onClick=${() => setAdding(true)}>${t('Add an entry')}</button>`}
        </div>
        <input id="search" type="search" aria-label=${t('Search')} placeholder=${t('Search')} autocomplete="off" value=${words}
          onInput=${(/** @type {Typed} */ event) => adjust({ words: event.target.value, offset: '' })} />
        <div class="filters">${FACETS.map((facet) =>
          html`<${Filter} facet=${facet} value=${filters[facet] ?? ''} counts=${data?.counts[facet] ?? {}} />`)}</div>
      </div>
      <div class="rows">
        <${Problem} text=${error ?? data?.warnings.join(' ')} />
        <ul>${cards.map((card) => html`<li key=${card.id}><${Row} card=${card} href=${here({ id: card.id })} open=${card.id === id} /></li>`)}</ul>
        ${data?.total === 0 && (narrowed
          ? html`<${Empty} title=${t('Nothing matches')} advice=${t('Try fewer words, or set a filter back to all.')} />`
          : html`<${Empty} title=${t('Nothing is remembered yet')} advice=${t('Add an entry, or run `cairn learn` to have your agent distil the repository.')} />`)}
        <${Pager} offset=${offset} size=${PAGE} total=${data?.total ?? 0} turn=${(/** @type {number} */ to) => adjust({ offset: String(to) })} />
      </div>
    </div>
    ${id ? html`<${Detail} id=${id} />` : html`<div class="detail idle">
      <${Empty} title=${t('Choose an entry')} advice=${t('`j` and `k` move through the list, and `/` searches.')} /></div>`}
    ${adding && html`<${EntryForm} close=${added} />`}
  </div>`;
}
