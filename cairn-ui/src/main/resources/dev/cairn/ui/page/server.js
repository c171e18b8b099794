// Calls to Cairn, and the watch that keeps what they answered current.
import { shared, useEffect, useState } from './lib.js';
import { route } from './route.js';
import { answerFromLog, readOnly } from './snapshot.js';
import { t } from './words.js';

const WATCH_EVERY = 1500;

/** Counts the changes to the memory that this page knows of. */
export const changes = shared(0);

/** Why the server cannot be reached, if it cannot. */
export const outage = shared('');

/**
 * @template {keyof Replies} N
 * @param {N} name
 * @param {object} args
 * @param {string | null} token
 * @returns {Promise<Replies[N]>}
 */
export async function call(name, args = {}, token = readOnly ? '' : localStorage.getItem('token')) {
  if (readOnly) {
    return /** @type {any} */ (answerFromLog(name, args));
  }
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ project: route.get().params.project, ...args }),
  }).catch(() => {
    throw new Error(t('Cairn has stopped. Run `cairn ui` again, and open the address that it prints.'));
  });
  const reply = await response.json();
  if (!response.ok) {
    throw new Error(reply.error);
  }
  return reply;
}

/** Takes the token out of the address, so that a link to a view never holds it. */
export async function signIn() {
  const given = /^#token=([\w-]+)/.exec(location.hash)?.[1];
  if (given) {
    history.replaceState(null, '', '#/');
  }
  const session = await call('session', {}, given);
  if (!readOnly) {
    localStorage.setItem('token', session.token);
  }
  return session;
}

export const refresh = () => changes.set(changes.get() + 1);

/** @param {string} known */
export async function watch(known = '') {
  let revision = known;
  if (!document.hidden) {
    try {
      ({ revision } = await call('revision'));
      if (revision !== known || outage.get()) {
        refresh();
      }
      outage.set('');
    } catch (error) {
      outage.set(/** @type {Error} */ (error).message);
    }
  }
  setTimeout(watch, WATCH_EVERY, revision);
}

/**
 * The answer to a call, asked again whenever the memory changes. The last answer stays until the
 * next has come, so that nothing flickers; `current` tells whether it is that to these arguments.
 * @template {keyof Replies} N
 * @param {N} name
 * @param {object} args
 * @param {number} every for what changes while the memory does not: milliseconds between calls
 * @returns {{data?: Replies[N], error?: string, current: boolean}}
 */
export function useReply(name, args = {}, every = 0) {
  const key = JSON.stringify(args);
  const [reply, setReply] = useState({ key: '' });
  useEffect(() => {
    let wanted = true;
    const ask = () => call(name, args)
      .then((data) => ({ key, data }), (error) => ({ key, error: error.message }))
      .then((next) => wanted && setReply((last) => (last.key === key && 'error' in next ? { ...last, ...next } : next)));
    ask();
    const timer = every && setInterval(() => document.hidden || ask(), every);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [key, changes.use()]);
  return { ...reply, current: reply.key === key };
}
