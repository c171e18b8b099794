// The screen Try a task: what an agent would be told, and why.
import { html, useEffect, useState } from './lib.js';
import { Empty, Problem, Prose } from './parts.js';
import { adjust, entryLink } from './route.js';
import { useReply } from './server.js';
import { t } from './words.js';

const PAUSE = 200;
const PARTS = {
  subject: t('in its subject'), rejected: t('in what it rejects'), keywords: t('in its keywords'),
  reason: t('in its reason'), quote: t('in the quote'), files: t('among its files'),
};

/** @param {{served: Served}} props */
const Match = ({ served }) => html`<li class="card match">
  <span class="rank">${served.rank ?? '–'}</span>
  <div>
    <h3>${served.id ? html`<a href=${entryLink(served.id)}>${served.headline}</a>` : html`${t('Evidence')} <code>${served.cite}</code>`}
      ${served.strong && html` <span class="tag confirmed">${t('Sure match')}</span>`}</h3>
    <p><${Prose} text=${served.quote ? `“${served.quote}”` : served.reason ?? ''} /></p>
    ${served.rank && html`<p class="why">${served.overlaps.length === 0 ? t('It shares no word with the task, only a topic or a related term.')
      : served.overlaps.map(({ part, shared }) => html`<span>${shared.map((word) => html`<mark>${word}</mark> `)}${PARTS[part]}</span>`)}</p>`}
  </div>
</li>`;

/** @param {{task: string, files: string}} props */
function Answer({ task, files }) {
  const { data, error } = useReply('rehearse', { task, files: files.split(',').map((file) => file.trim()) });
  if (!data) {
    return html`<${Problem} text=${error} />`;
  }
  const served = [...data.entries, ...data.evidence];
  const matches = served.filter(({ rank }) => rank).sort((one, other) => Number(one.rank) - Number(other.rank));
  const others = served.filter(({ rank }) => !rank);
  return html`<div class="columns">
    <section>
      <h2 aria-live="polite">${t('Matches: {0}', matches.length)}</h2>
      ${matches.length === 0 && html`<${Empty} title=${t('Nothing bears on this task')}
        advice=${t('If an entry should, edit it and add the words of this task to its keywords.')} />`}
      <ol class="stack">${matches.map((it) => html`<${Match} served=${it} />`)}</ol>
      ${others.length > 0 && html`<h2>${t('Told without matching')}</h2>
        <ul class="stack">${others.map((it) => html`<${Match} served=${it} />`)}</ul>`}
    </section>
    <section>
      <h2>${t('The reply of cairn_context')} <small>${t('{0} tokens', data.tokens)}</small></h2>
      <pre class="card reply">${JSON.stringify(JSON.parse(data.text), null, 2).split('\n').map((line) =>
        html`<span style=${{ '--indent': `${line.search(/\S/) + 2}ch` }}>${line}</span>`)}</pre>
    </section>
  </div>`;
}

/** @param {{params: Route['params']}} props */
export function Task({ params: { task = '', files = '' } }) {
  const [asked, ask] = useState({ task, files });
  useEffect(() => {
    const timer = setTimeout(ask, PAUSE, { task, files });
    return () => clearTimeout(timer);
  }, [task, files]);
  return html`<div class="sheet">
    <h1>${t('Try a task')}</h1>
    <p class="muted">${t('See what an agent would be told before it starts. Trying counts as no use.')}</p>
    <div class="ask">
      <label>${t('Task')}<input value=${task} autocomplete="off" placeholder=${t('Add a cache in front of the database')}
        onInput=${(/** @type {Typed} */ event) => adjust({ task: event.target.value })} /></label>
      <label>${t('Files, with commas between')}<input value=${files} autocomplete="off"
        onInput=${(/** @type {Typed} */ event) => adjust({ files: event.target.value })} /></label>
    </div>
    ${asked.task.trim() || asked.files.trim() ? html`<${Answer} ...${asked} />`
      : html`<${Empty} title=${t('Type a task')} advice=${t('Use the words that you would give an agent.')} />`}
  </div>`;
}
