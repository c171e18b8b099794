// Changes to the memory: what is said of them, and taking them back.
import { html, shared } from './lib.js';
import { Prose } from './parts.js';
import { route } from './route.js';
import { call, refresh } from './server.js';
import { t } from './words.js';

const notice = shared({ text: '', failed: false, undoable: false });

/** @type {{ids: string[], project?: string, after?: () => void}[]} */
const done = [];

/** @param {string} text */
export const announce = (text, { failed = false, undoable = false } = {}) => notice.set({ text, failed, undoable });

let busy = false;

/**
 * One at a time, so that a key that is held down rules on nothing unseen.
 * @param {() => Promise<void>} change
 */
async function attempt(change) {
  if (busy) {
    return;
  }
  busy = true;
  try {
    await change();
  } catch (error) {
    announce(/** @type {Error} */ (error).message, { failed: true });
  }
  busy = false;
  refresh();
}

/**
 * @param {Verdict} verdict
 * @param {{ids: string[], into?: string}} args
 * @param {string} said what to say once it is done
 * @param {{then?: () => void, undone?: () => void}} view how the screen follows
 */
export const rule = (verdict, { ids, into }, said, view = {}) => attempt(async () => {
  const { project } = route.get().params;
  // If one of several is refused, those before it can still be undone.
  const step = { ids: /** @type {string[]} */ ([]), project, after: view.undone };
  for (const id of ids) {
    await call(verdict, { id, into, project });
    if (step.ids.push(id) === 1) {
      done.push(step);
    }
  }
  announce(said, { undoable: true });
  view.then?.();
});

export const undo = () => attempt(async () => {
  const last = done.pop();
  if (last) {
    await call('undo', last);
    last.after?.();
  }
  announce(last ? t('Undone.') : t('There is nothing to undo.'));
});

export function Notice() {
  const { text, failed, undoable } = notice.use();
  return html`<div role="status">${text && html`
    <div class=${failed ? 'notice failed' : 'notice'}>
      <span><${Prose} text=${text} /></span>
      ${undoable && html`<button onClick=${undo}>${t('Undo')}</button>`}
      <button class="quiet" aria-label=${t('Dismiss')} onClick=${() => announce('')}>×</button>
    </div>`}</div>`;
}
