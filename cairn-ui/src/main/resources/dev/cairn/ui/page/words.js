import { ZH } from './zh.js';

const language = document.documentElement.lang;

/**
 * The English text, or its translation, with its arguments.
 * @param {string} text
 * @param {...(string | number)} values
 */
export function t(text, ...values) {
  const template = (language.startsWith('zh') && ZH[text]) || text;
  return template.replace(/\{(\d)\}/g, (_, at) => values[at].toLocaleString(language));
}

/** @type {Map<string, string>} */
const NAMES = new Map(Object.entries({
  decision: t('Decision'), rejection: t('Rejection'), transition: t('Replacement'), debt: t('Debt'),
  gotcha: t('Gotcha'), experiment: t('Experiment'),
  git: t('From Git'), adr: t('Decision record'), reported: t('Reported'), confirmed: t('Confirmed'),
  active: t('Active'), unconfirmed: t('Unconfirmed'), stale: t('Stale'), background: t('Background'),
  superseded: t('Superseded'), archived: t('Archived'), staged: t('Waiting'), restored: t('Restored'),
}));

/**
 * What a person calls a type, an origin, a state or an event.
 * @param {string} key
 */
export const nameOf = (key) => NAMES.get(key) ?? key;

/** @param {number} value */
export const figure = (value) => value.toLocaleString(language);

/**
 * Cairn counts days in UTC.
 * @param {string | number} time
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function day(time, parts = { dateStyle: 'medium' }) {
  return time ? new Date(time).toLocaleDateString(language, { ...parts, timeZone: 'UTC' }) : '';
}

/** @param {string} time */
export function ago(time) {
  const minutes = Math.min(0, Math.round((Date.parse(time) - Date.now()) / 60_000));
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  if (minutes > -60) {
    return minutes ? format.format(minutes, 'minute') : format.format(0, 'second');
  }
  return minutes > -1440
    ? format.format(Math.round(minutes / 60), 'hour')
    : format.format(Math.round(minutes / 1440), 'day');
}
