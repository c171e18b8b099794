// Small pieces that every screen uses.
import { html, useLayoutEffect } from './lib.js';
import { nameOf, t } from './words.js';

/** @type {Record<string, string>} */
const SHAPES = {
  rejection: 'M7 7l10 10M17 7L7 17',
  decision: 'M6 12.5l4.2 4.2L18 8',
  transition: 'M5 12h13M13 7l5 5-5 5',
  debt: 'M12 6v6l4 2.5',
  gotcha: 'M12 6v7M12 17.5v.1',
  experiment: 'M10 5v5l-4 8h12l-4-8V5',
  overview: 'M4 20v-8M10 20V5M16 20v-6M21 20H3',
  review: 'M3 13h5l2 3h4l2-3h5M6 5h12l3 8v6H3v-6z',
  memory: 'M9 6h6M6 12h12M3 18h18',
  timeline: 'M3 7h10M9 12h12M5 17h9',
  task: 'M4 6l6 6-6 6M13 18h7',
};

/** @param {{name: string}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SHAPES[name]} /></svg>`;

/** @param {{type: string}} props */
export const TypeMark = ({ type }) =>
  html`<span class="mark ${type}" role="img" aria-label=${nameOf(type)}><${Icon} name=${type} /></span>`;

/**
 * Stored text. It shows `code`, and links http(s) addresses; all else stays as it was typed.
 * @param {{text: string, unlinked?: boolean}} props
 */
export function Prose({ text, unlinked }) {
  return text.split(/(`[^`\n]+`|https?:\/\/[^\s<>"'`]*[^\s<>"'`.,;:!?)\]])/).map((part, at) => {
    if (at % 2 === 0 || (unlinked && !part.startsWith('`'))) {
      return part;
    }
    return part.startsWith('`')
      ? html`<code>${part.slice(1, -1)}</code>`
      : html`<a href=${part} target="_blank" rel="noreferrer noopener">${part}</a>`;
  });
}

/** @param {{title: string, advice: string}} props */
export const Empty = ({ title, advice }) =>
  html`<div class="empty"><strong>${title}</strong><p><${Prose} text=${advice} /></p></div>`;

/** @param {{text?: string}} props */
export const Problem = ({ text }) => text && html`<p class="callout bad" role="alert"><${Prose} text=${text} /></p>`;

/** @param {{title: string, children: unknown}} props */
export const Part = ({ title, children }) => html`<section class="part"><h3>${title}</h3>${children}</section>`;

/** @param {{items: string[]}} props */
export const Chips = ({ items }) => html`<ul class="chips">${items.map((item) => html`<li>${item}</li>`)}</ul>`;

/** @param {{card: Card, brief?: boolean}} props */
export const Tags = ({ card, brief }) => html`<span class="tags">
  ${!['active', 'staged'].includes(card.state) && html`<span class="tag ${card.state}">${nameOf(card.state)}</span>`}
  ${card.conflict && html`<span class="tag stale">${t('In conflict')}</span>`}
  ${!(brief && card.origin === 'reported') && html`
    <span class=${card.origin === 'confirmed' ? 'tag confirmed' : ''}>${nameOf(card.origin)}</span>`}
  ${card.domain !== 'unknown' && html`<span>${card.domain}</span>`}
  ${card.layer !== 'project' && html`<span class="tag">${card.layer}</span>`}
</span>`;

/** @param {{card: Card, href: string, open?: boolean}} props */
export const Row = ({ card, href, open }) => html`
  <a class="row" href=${href} aria-current=${open ? 'true' : undefined}>
    <${TypeMark} type=${card.type} />
    <span class="lines">
      <span class="subject"><${Prose} text=${card.subject} unlinked /></span>
      ${card.reason && html`<span class="reason"><${Prose} text=${card.reason} unlinked /></span>`}
      <${Tags} card=${card} brief />
    </span>
  </a>`;

/**
 * Single keys, which do nothing while a person types or a form is open.
 * @param {Record<string, () => unknown>} actions
 */
export function useKeys(actions) {
  useLayoutEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => {
      const typing = /** @type {Element} */ (event.target).matches('input:not([type=checkbox]), textarea, select');
      if (Object.hasOwn(actions, event.key) && !typing && !event.ctrlKey && !event.metaKey && !event.altKey
          && !document.querySelector('dialog[open]')) {
        event.preventDefault();
        actions[event.key]();
      }
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

/**
 * Keeps the open row in sight while keys move through a list.
 * @param {string | undefined} id
 */
export function useOpenRowInSight(id) {
  useLayoutEffect(() => {
    document.querySelector('.row[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [id]);
}

/** @param {{offset: number, size: number, total: number, turn: (offset: number) => void}} props */
export const Pager = ({ offset, size, total, turn }) => (total > size || offset > 0) && html`<div class="pager">
  <button disabled=${offset === 0} onClick=${() => turn(Math.max(0, offset - size))}>${t('Previous')}</button>
  <span>${t('{0}–{1} of {2}', Math.min(total, offset + 1), Math.min(total, offset + size), total)}</span>
  <button disabled=${offset + size >= total} onClick=${() => turn(offset + size)}>${t('Next')}</button>
</div>`;
