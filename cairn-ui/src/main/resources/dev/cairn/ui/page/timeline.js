// The screen Timeline: a lane for each type, and under it the events of a period in words.
import { html } from './lib.js';
import { Empty, Pager, Problem, Prose, TypeMark } from './parts.js';
import { adjust, entryLink, here } from './route.js';
import { useReply } from './server.js';
import { day, figure, nameOf, t } from './words.js';

const PAGE = 100;
const MOST_SPANS = 12;
const MOST_COLUMNS = 48;
const MOST_LABELS = 8;
const TYPES = ['rejection', 'transition', 'decision', 'debt', 'experiment'];

/**
 * Cuts the project's life into days, months, quarters or years: the finest of which few are needed.
 * @param {Milestone[]} events oldest first
 */
function periodsOf(events) {
  const first = new Date(events[0].at);
  const last = events.reduce((latest, it) => Math.max(latest, Date.parse(it.at), Date.parse(it.until ?? it.at)), 0);
  const days = (last - first.getTime()) / 86_400_000;
  const months = [0, 1, 3, 6, 12].find((step) => days / (step * 30.4 || 1) < MOST_COLUMNS) ?? 12;
  const start = (/** @type {number} */ at) => (months
    ? Date.UTC(first.getUTCFullYear(), first.getUTCMonth() - (first.getUTCMonth() % months) + at * months)
    : Date.UTC(first.getUTCFullYear(), first.getUTCMonth(), first.getUTCDate() + at));
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = months ? { year: 'numeric', month: 'short' } : { month: 'short', day: 'numeric' };
  const periods = [];
  for (let at = 0; start(at) <= last; at++) {
    const [from, to] = [start(at), start(at + 1)];
    const label = day(from, parts);
    periods.push({ key: new Date(from).toISOString().slice(0, 10), from, to, label,
      name: months > 1 ? `${label} – ${day(to - 1, parts)}` : label, events: /** @type {Milestone[]} */ ([]) });
  }
  for (const event of events) {
    const time = Date.parse(event.at);
    periods.find(({ to }) => time < to)?.events.push(event);
  }
  return periods;
}

/** @param {{events: Milestone[], periods: ReturnType<typeof periodsOf>, params: Route['params']}} props */
function Picture({ events, periods, params }) {
  const most = Math.max(...periods.map((period) => period.events.length));
  const [from, to] = [periods[0].from, periods[periods.length - 1].to];
  const share = (/** @type {string} */ time) => (100 * (Date.parse(time) - from)) / (to - from);
  const every = Math.ceil(periods.length / MOST_LABELS);
  const ended = events.filter(({ until }) => until).slice(-MOST_SPANS);
  return html`<div class="card picture" role="group" aria-label=${t('The project over time')}><div class="lanes">
    ${TYPES.filter((type) => events.some((it) => it.type === type)).map((type) => html`<div class="lane ${type}">
      <span class="name"><${TypeMark} type=${type} /><span aria-hidden="true">${nameOf(type)}</span></span>
      <div class="track">${periods.map(({ key, name, events: all }) => {
        const within = all.filter((it) => it.type === type);
        const open = params.period === key && params.type === type;
        const label = `${name} · ${nameOf(type)}: ${figure(within.length)}`;
        return html`<span class="cell">${within.length > 0 && html`
          <a href=${here(open ? { period: '', type: '' } : { period: key, type, offset: '' })} aria-label=${label}
            title=${[label, ...within.slice(0, 5).map(({ subject }) => subject)].join('\n')} aria-current=${open ? 'true' : undefined}
            style=${{ '--size': `${10 + 24 * Math.sqrt((within.length - 1) / Math.max(8, most))}px` }} />`}</span>`;
      })}</div></div>`)}
    ${ended.map((it) => html`<div class="lane span ${it.type}">
      <span class="name"><${TypeMark} type=${it.type} /><span aria-hidden="true">${nameOf(it.state)}</span></span>
      <div class="track"><i style=${{ left: `${share(it.at)}%`, right: `${100 - share(it.until ?? it.at)}%` }} />
        <a href=${entryLink(it.id)} class=${share(it.at) > 50 ? 'late' : ''}><s>${it.subject}</s>${it.successor && ` → ${it.successor}`}</a></div></div>`)}
    <div class="lane axis" aria-hidden="true"><span /><div class="track">${periods.map(({ label }, at) =>
      html`<span class="cell">${at % every === 0 && html`<small class=${at % (3 * every) ? 'minor' : ''}>${label}</small>`}</span>`)}</div></div>
  </div></div>`;
}

/** @param {{event: Milestone}} props */
const Line = ({ event }) => html`<li>
  <time>${day(event.at)}</time>
  <${TypeMark} type=${event.type} />
  <div>
    <a href=${entryLink(event.id)} class=${event.until ? 'ended' : ''}>${event.subject}</a>
    ${event.reason && html`<p><${Prose} text=${event.reason} unlinked /></p>`}
    ${event.until && html`<p>${nameOf(event.state)} · ${day(event.until)}${event.successor && ` → ${event.successor}`}</p>`}
  </div>
</li>`;

/** @param {{params: Route['params']}} props */
export function Timeline({ params }) {
  const { data, error } = useReply('timeline');
  const events = data?.timeline ?? [];
  const periods = events.length ? periodsOf(events) : [];
  const period = periods.find(({ key }) => key === params.period);
  const listed = (period?.events ?? events).filter(({ type }) => !params.type || type === params.type).reverse();
  const offset = Number(params.offset) || 0;
  return html`<div class="sheet">
    <h1>${t('Timeline')}</h1>
    <p class="muted">${t('What was chosen, dropped and replaced. A larger dot holds more; choose one to see them.')}</p>
    <${Problem} text=${error} />
    ${data && events.length === 0 && html`<${Empty} title=${t('Nothing has happened yet')}
      advice=${t('Run `cairn scan` to learn from reverts and dropped dependencies, or record a decision.')} />`}
    ${events.length > 0 && html`
      <${Picture} events=${events} periods=${periods} params=${params} />
      <div class="title"><h2>${period?.name ?? t('Newest first')}</h2>
        ${(period || params.type) && html`<a href=${here({ period: '', type: '', offset: '' })}>${t('Show all')}</a>`}</div>
      <ol class="events">${listed.slice(offset, offset + PAGE).map((event) => html`<${Line} key=${event.id} event=${event} />`)}</ol>
      <${Pager} offset=${offset} size=${PAGE} total=${listed.length} turn=${(/** @type {number} */ to) => adjust({ offset: String(to) })} />`}
  </div>`;
}
