// One entry in full, as Memory and Review show it.
import { html } from './lib.js';
import { Chips, Part, Prose, Row, Tags, TypeMark } from './parts.js';
import { entryLink } from './route.js';
import { day, nameOf, t } from './words.js';

/** @param {{card: Card}} props */
export const Kind = ({ card }) =>
  html`<p class="kind"><${TypeMark} type=${card.type} /><b aria-hidden="true">${nameOf(card.type)}</b><${Tags} card=${card} /></p>`;

/** @param {{entry: Dossier}} props */
export const EntryHead = ({ entry }) => html`<header class="entry-head">
  <${Kind} card=${entry} />
  <h2><${Prose} text=${entry.subject} /></h2>
</header>`;

/** @param {{quote: Quote}} props */
const Quotation = ({ quote }) => html`<figure class="quote">
  <figcaption>${quote.cite}</figcaption>
  <pre>${quote.before}<mark>${quote.quote}</mark>${quote.after}</pre>
</figure>`;

/**
 * What the entry says, and on what grounds.
 * @param {{entry: Dossier}} props
 */
export const EntryWords = ({ entry }) => html`
  ${entry.stale && html`<p class="callout"><b>${t('Stale')}</b> <${Prose} text=${entry.stale} /></p>`}
  ${entry.revisit_due && html`<p class="callout"><b>${t('Time to revisit')}</b> <${Prose} text=${entry.revisit_due} /></p>`}
  ${!entry.reason && html`<p class="muted">${t('Nobody gave a reason.')}</p>`}
  ${entry.reason && entry.reason !== `"${entry.quote?.quote}"` && html`<p class="lead"><${Prose} text=${entry.reason} /></p>`}
  ${entry.instruction && html`<${Part} title=${t('What to do')}><p><${Prose} text=${entry.instruction} /></p><//>`}
  ${entry.rejected.length > 0 && html`<${Part} title=${t('Rejected')}><ul>${entry.rejected.map(({ what, reason }) => html`
    <li><b>${what}</b>${reason && reason !== entry.reason && html` – <${Prose} text=${reason} />`}</li>`)}</ul><//>`}
  ${entry.quote && html`<${Part} title=${t('Learned from')}><${Quotation} quote=${entry.quote} /><//>`}
  ${entry.user_said && html`<${Part} title=${t('The user said, as an agent reports')}><p>“${entry.user_said}”</p><//>`}`;

/** @param {{title: string, items: string[]}} props */
export const Sentences = ({ title, items }) => items.length > 0 && html`
  <${Part} title=${title}><ul>${items.map((item) => html`<li><${Prose} text=${item} /></li>`)}</ul><//>`;

/**
 * Where and when it holds.
 * @param {{entry: Dossier}} props
 */
export function EntryReach({ entry }) {
  const places = [...entry.files, ...entry.commits.map((commit) => commit.slice(0, 7))];
  return html`
    <${Sentences} title=${t('Revisit when')} items=${entry.revisit_when} />
    ${places.length > 0 && html`<${Part} title=${t('Files and commits')}><${Chips} items=${places} /><//>`}
    ${entry.keywords.length > 0 && html`<${Part} title=${t('Matters when a task is about')}><${Chips} items=${entry.keywords} /><//>`}`;
}

/** @param {{entry: Dossier}} props */
export function EntryRelatives({ entry }) {
  const titles = {
    successor: t('Superseded by'), predecessor: t('Took the place of'), opposed: t('Conflicts with'), similar: t('Much like'),
  };
  return Object.entries(titles).map(([tie, title]) => {
    const cards = entry.relatives.filter((other) => other.tie === tie);
    return cards.length > 0 && html`<${Part} title=${title}><div class="boxed">
      ${cards.map((card) => html`<${Row} card=${card} href=${entryLink(card.id)} />`)}</div><//>`;
  });
}

/** @param {{entry: Dossier}} props */
export const EntryHistory = ({ entry }) => (entry.day || entry.history.length > 0) && html`
  <${Part} title=${t('History')}><ol class="history">
    ${entry.day && html`<li><time>${day(entry.day)}</time><span>${t('Recorded')}</span></li>`}
    ${entry.history.map((event) => html`<li><time>${day(event.at)}</time>
      <span>${[nameOf(event.action), event.by, event.reason].filter(Boolean).join(' · ')}</span></li>`)}
  </ol><//>`;
