// What Cairn did on each day, as stacked bars.
import { html, Plot, useLayoutEffect, useRef, useState } from './lib.js';
import { day, t } from './words.js';

const DAY = 86_400_000;
const HEIGHT = 190;
export const CHART_DAYS = 30;

/** @type {{key: 'told' | 'warned' | 'denied', label: string}[]} */
export const SERIES = [
  { key: 'told', label: t('Told') }, { key: 'warned', label: t('Warned') }, { key: 'denied', label: t('Denied') },
];

/**
 * The last days, with those on which nothing happened.
 * @param {UsageDay[]} days
 * @returns {UsageDay[]}
 */
export const recentDays = (days) => Array.from({ length: CHART_DAYS }, (_, at) => {
  const today = Date.now() - new Date().getTimezoneOffset() * 60_000;
  const date = new Date(today - (CHART_DAYS - 1 - at) * DAY).toISOString().slice(0, 10);
  return days.find((it) => it.day === date) ?? { day: date, told: 0, warned: 0, denied: 0, tokens: 0 };
});

/** @param {UsageDay} it */
const inWords = (it) => t('{0} · Told: {1} · Warned: {2} · Denied: {3} · Tokens: {4}', day(it.day), it.told, it.warned, it.denied, it.tokens);

/** @param {{days: UsageDay[]}} props */
export function UsageChart({ days }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [pointed, point] = useState(-1);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const colour = (/** @type {string} */ name) => () => getComputedStyle(element).getPropertyValue(`--${name}`);
    // Each bar is drawn to the sum of those below it, the tallest first.
    const stacked = SERIES.map((_, top) => days.map((it) => SERIES.slice(0, top + 1).reduce((sum, { key }) => sum + it[key], 0)));
    const axis = { stroke: colour('muted'), font: '12px system-ui, sans-serif', ticks: { show: false } };
    const plot = new Plot({
      width: element.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false } },
      hooks: { setCursor: [({ cursor }) => point(cursor.idx ?? -1)] },
      scales: { x: { time: false, range: [-0.6, days.length - 0.4] }, y: { range: (_, __, most) => [0, Math.max(4, most)] } },
      axes: [
        { ...axis, size: 28, space: 80, incrs: [2, 4, 7, 14], grid: { show: false },
          values: (_, places) => places.map((at) => day(days[at].day, { month: 'short', day: 'numeric' })) },
        { ...axis, size: 40, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 5e3, 1e4, 1e5], grid: { stroke: colour('line'), width: 1 } },
      ],
      series: [{}, ...SERIES.map(({ key }) =>
        ({ fill: colour(key), width: 0, points: { show: false }, paths: Plot.paths.bars?.({ size: [0.68, 28] }) })).reverse()],
    }, [days.map((_, at) => at), ...stacked.reverse()], element);
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizes.observe(element);
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    scheme.onchange = () => plot.redraw();
    return () => {
      scheme.onchange = null;
      resizes.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify(days)]);
  return html`
    <div class="chart" ref=${box} aria-hidden="true" />
    <p class="pointed" aria-hidden="true">${days[pointed] ? inWords(days[pointed]) : t('Cairn counts what it said, not what an agent did with it.')}</p>
    <ul class="unseen">${days.filter((it) => it.told + it.warned + it.denied > 0).map((it) => html`<li>${inWords(it)}</li>`)}</ul>`;
}
