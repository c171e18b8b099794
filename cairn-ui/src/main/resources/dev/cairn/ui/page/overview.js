// The screen Overview: what waits, what Cairn did, and where work stands.
import { CHART_DAYS, recentDays, SERIES, UsageChart } from './chart.js';
import { html } from './lib.js';
import { Chips, Empty, Problem, Prose } from './parts.js';
import { link } from './route.js';
import { useReply } from './server.js';
import { ago, figure, t } from './words.js';

const ASK_EVERY = 4000;

function Waiting() {
  const queue = useReply('queue').data;
  const states = useReply('browse', { limit: 0 }).data?.counts.state;
  const count = (/** @type {string} */ state) => states && (states[state] ?? 0);
  const tiles = [
    { value: queue?.cards.length, label: t('Waiting for review'), href: link('review'), urgent: true },
    { value: count('unconfirmed'), label: t('Unconfirmed'), href: link('review', { pile: 'unconfirmed' }) },
    { value: count('stale'), label: t('Stale'), href: link('memory', { state: 'stale' }), urgent: true },
    { value: count('active'), label: t('Active entries'), href: link('memory') },
  ];
  return html`<div class="tiles">${tiles.map(({ value, label, href, urgent }) => html`
    <a class=${urgent && value ? 'card tile urgent' : 'card tile'} href=${href}>
      <b>${value === undefined ? '–' : figure(value)}</b> <span>${label}</span></a>`)}</div>`;
}

/** @param {{days: UsageDay[]}} props */
function Usage({ days }) {
  const sum = (/** @type {keyof Counts} */ key) => days.reduce((total, it) => total + it[key], 0);
  const used = SERIES.some(({ key }) => sum(key) > 0) || sum('tokens') > 0;
  return html`<section class="card">
    <div class="title"><h2>${t('What Cairn did in {0} days', CHART_DAYS)}</h2>
      ${used && html`<ul class="legend">
        ${SERIES.map(({ key, label }) => html`<li class=${key}><b>${figure(sum(key))}</b> ${label}</li>`)}
        <li><b>${figure(sum('tokens'))}</b> ${t('Tokens spent')}</li></ul>`}</div>
    ${used ? html`<${UsageChart} days=${days} />` : html`<${Empty} title=${t('No agent has asked yet')}
      advice=${t('Run `cairn install` to connect one. What it is told, warned of and denied shows here.')} />`}
  </section>`;
}

/**
 * NOW is free text, mostly with Markdown's headings and lists.
 * @param {{text: string}} props
 */
const Note = ({ text }) => html`<div class="note">${text.split('\n').filter((line) => line.trim()).map((line) => {
  const [, mark = '', rest = line] = /^(#+|\s*[-*]) (.*)/.exec(line) ?? [];
  return mark.startsWith('#') ? html`<h3>${rest}</h3>` : html`<p class=${mark ? 'item' : ''}><${Prose} text=${rest} /></p>`;
})}</div>`;

/** @param {{trail: Trail}} props */
const Session = ({ trail }) => html`<li>
  <span class="tags">${[trail.agent, trail.branch, ago(trail.seen_at)].filter(Boolean).map((it) => html`<span>${it}</span>`)}
    ${trail.broke_off && html`<span class="tag stale">${t('Unfinished')}</span>`}</span>
  <p class="goal">${trail.goal}</p>
  ${trail.answer && html`<p class="muted answer">${trail.answer}</p>`}
  ${trail.todos.map((todo) => html`<p class="item">${todo}</p>`)}
  ${trail.files.length > 0 && html`<${Chips} items=${trail.files.slice(0, 6)} />`}
</li>`;

export function Overview() {
  const { data, error } = useReply('overview', {}, ASK_EVERY);
  return html`<div class="sheet">
    <h1>${t('Overview')}</h1>
    <${Problem} text=${error} />
    <${Waiting} />
    ${data && html`
      <${Usage} days=${recentDays(data.days)} />
      <div class="columns">
        <section class="card">
          <div class="title"><h2>${t('Where work stands')}</h2>
            ${data.now.written_at && html`<span class="muted">${ago(data.now.written_at)}</span>`}</div>
          ${data.now.text ? html`<${Note} text=${data.now.text} />` : html`<${Empty} title=${t('No handoff yet')}
            advice=${t('Ask your agent to wrap up before it stops, or write one with `cairn now`.')} />`}
        </section>
        <section class="card">
          <div class="title"><h2>${t('Recent sessions')}</h2></div>
          ${data.trails.length > 0 ? html`<ul class="sessions">${data.trails.map((trail) => html`<${Session} trail=${trail} />`)}</ul>`
            : html`<${Empty} title=${t('No sessions yet')} advice=${t('With the hooks of `cairn install`, each session leaves a trail here.')} />`}
        </section>
      </div>`}
  </div>`;
}
