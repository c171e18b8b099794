// The libraries, which stand before these modules in the page's one script.

/**
 * @type {{preact: typeof import('preact'), preactHooks: typeof import('preact/hooks'),
 *   htm: {bind: (h: unknown) => (strings: TemplateStringsArray, ...values: unknown[]) => Markup},
 *   uPlot: typeof import('uplot')}}
 */
const libraries = /** @type {any} */ (globalThis);

/** Values become text nodes and attributes, never markup. */
export const html = libraries.htm.bind(libraries.preact.h);
export const render = libraries.preact.render;
export const useState = libraries.preactHooks.useState;
export const useEffect = libraries.preactHooks.useEffect;
export const useLayoutEffect = libraries.preactHooks.useLayoutEffect;
export const useRef = libraries.preactHooks.useRef;
export const Plot = libraries.uPlot;

/**
 * A value that lives outside any component, and redraws those that `use` it.
 * @template T
 * @param {T} value
 */
export function shared(value) {
  /** @type {Set<(value: T) => void>} */
  const readers = new Set();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      readers.forEach((reader) => reader(next));
    },
    use() {
      const [, redraw] = useState(value);
      useLayoutEffect(() => {
        readers.add(redraw);
        return () => readers.delete(redraw);
      }, []);
      return value;
    },
  };
}
