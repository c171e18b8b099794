// Every view has an address: #/SCREEN?PARAMETERS.
import { shared } from './lib.js';

/** @returns {Route} */
function read() {
  const [, screen = '', query = ''] = /^#\/(\w*)\??(.*)/.exec(location.hash) ?? [];
  return { screen, params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = shared(read());
addEventListener('hashchange', () => route.set(read()));

/**
 * The address of a view of the project at hand.
 * @param {string} screen
 * @param {Route['params']} params
 */
export function link(screen, params = {}) {
  const all = Object.entries({ project: route.get().params.project, ...params });
  const query = new URLSearchParams(all.flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();
  return `#/${screen}${query && `?${query}`}`;
}

/**
 * The address of this view with some parameters changed.
 * @param {Route['params']} changes
 */
export const here = (changes) => link(route.get().screen, { ...route.get().params, ...changes });

/**
 * Changes this view without a step in the browser's history, as typing should.
 * @param {Route['params']} changes
 */
export function adjust(changes) {
  history.replaceState(null, '', here(changes));
  route.set(read());
}

/**
 * An entry, whatever its state.
 * @param {string} id
 */
export const entryLink = (id) => link('memory', { id });
