// The dialog that adds an entry, or edits one.
import { announce } from './actions.js';
import { html, useLayoutEffect, useRef, useState } from './lib.js';
import { Problem } from './parts.js';
import { call, refresh } from './server.js';
import { nameOf, t } from './words.js';

const FIELDS = [
  { name: 'subject', label: t('Subject'), rows: 1, wide: true },
  { name: 'reason', label: t('Reason'), rows: 3, wide: true },
  { name: 'instruction', label: t('What to do'), rows: 2, wide: true },
  { name: 'domain', label: t('Domain'), rows: 1, wide: true },
  { name: 'rejected', label: t('Rejected'), list: true },
  { name: 'forbid', label: t('Rules'), list: true, hint: 'dependency:redis' },
  { name: 'files', label: t('Files'), list: true, hint: 'src/cache/**' },
  { name: 'keywords', label: t('Matters when a task is about'), list: true },
  { name: 'revisit_when', label: t('Revisit when'), list: true, wide: true },
];

/**
 * @param {Dossier | undefined} entry
 * @returns {Record<string, string>}
 */
function textsOf(entry) {
  /** @type {Record<string, unknown>} */
  const values = { ...entry, rejected: entry?.rejected.map(({ what }) => what) };
  return Object.fromEntries(FIELDS.map(({ name }) => [name, [values[name] ?? ''].flat().join('\n')]));
}

/**
 * Only what was typed is sent, with the version that it was typed over.
 * @param {{id?: string, entry?: Dossier, close: (savedId?: string) => void}} props
 */
export function EntryForm({ id, entry, close }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [seen, setSeen] = useState(entry);
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  const [type, setType] = useState('decision');
  const [error, setError] = useState('');
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const before = textsOf(seen);
  const now = textsOf(entry);
  const fields = FIELDS.filter(({ name }) => name !== 'instruction' || entry || type === 'gotcha');

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const changed = Object.fromEntries(fields.filter(({ name }) => name in typed).map(({ name, list }) =>
      [name, list ? typed[name].split('\n').map((line) => line.trim()).filter(Boolean) : typed[name]]));
    try {
      const reply = await (seen ? call('edit', { ...changed, id, version: seen.version }) : call('add', { ...changed, type }));
      if (!reply.id) {
        throw new Error(reply.reason);
      }
      announce([seen ? t('Saved.') : reply.reason, ...reply.warnings ?? []].join(' '));
      dialog.current?.close(reply.id);
    } catch (failure) {
      setError(/** @type {Error} */ (failure).message);
    }
    refresh();
  }

  const rebase = () => {
    setSeen(entry);
    setError('');
  };
  return html`<dialog ref=${dialog} aria-labelledby="form-title" onClose=${() => close(dialog.current?.returnValue)}>
    <form onSubmit=${save}>
      <h2 id="form-title" class="wide">${entry ? t('Edit the entry') : t('Add an entry')}</h2>
      ${!entry && html`<label class="wide">${t('Type')}
        <select onChange=${(/** @type {Typed} */ event) => setType(event.target.value)}>
          ${['decision', 'rejection', 'gotcha', 'debt'].map((it) => html`<option value=${it}>${nameOf(it)}</option>`)}
        </select></label>`}
      ${fields.map(({ name, label, rows = 2, list, wide, hint }) => html`<label key=${name} class=${wide ? 'wide' : ''}>
        <span>${label} ${list && html`<small>${t('one on each line')}</small>`}</span>
        <${rows > 1 ? 'textarea' : 'input'} name=${name} rows=${rows > 1 ? rows : undefined} placeholder=${hint}
          required=${name === 'subject'} autocomplete="off" value=${typed[name] ?? before[name]}
          onInput=${(/** @type {Typed} */ event) => setTyped((last) => ({ ...last, [name]: event.target.value }))} />
      </label>`)}
      <footer class="wide">
        ${entry?.version !== seen?.version && html`<div class="callout" role="alert">
          <b>${t('This entry was changed elsewhere.')}</b>
          <ul>${FIELDS.filter(({ name }) => now[name] !== before[name]).map(({ name, label }) => html`<li>${label}: ${now[name]}</li>`)}</ul>
          <button type="button" onClick=${rebase}>${t('Put my edits on top of that')}</button>
        </div>`}
        <${Problem} text=${error} />
        <div class="actions">
          <button class="primary">${t('Save')}</button>
          <button type="button" onClick=${() => dialog.current?.close()}>${t('Cancel')}</button>
        </div>
      </footer>
    </form>
  </dialog>`;
}
