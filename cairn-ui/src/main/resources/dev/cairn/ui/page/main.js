// The frame around the screens, and the start.
import { Notice } from './actions.js';
import { html, render, useEffect } from './lib.js';
import { Memory } from './memory.js';
import { Overview } from './overview.js';
import { Icon, Problem } from './parts.js';
import { Review } from './review.js';
import { link, route } from './route.js';
import { outage, signIn, watch } from './server.js';
import { readOnly } from './snapshot.js';
import { Task } from './task.js';
import { Timeline } from './timeline.js';
import { t } from './words.js';

const SCREENS = [
  { name: 'overview', title: t('Overview'), View: Overview },
  { name: 'review', title: t('Review'), View: Review },
  { name: 'memory', title: t('Memory'), View: Memory, published: true },
  { name: 'timeline', title: t('Timeline'), View: Timeline, published: true },
  { name: 'task', title: t('Try a task'), View: Task },
].filter(({ published }) => published || !readOnly);

const Logo = () => html`<svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
  <ellipse cx="12" cy="19" rx="9" ry="3.5" /><ellipse cx="11" cy="11.5" rx="6.5" ry="3" /><ellipse cx="12.5" cy="5" rx="4" ry="2.5" />
</svg>`;

/** @param {{projects: Project[]}} props */
function App({ projects }) {
  const { screen, params } = route.use();
  const { name, title, View } = SCREENS.find((it) => it.name === screen) ?? SCREENS[0];
  const project = projects.find(({ slug }) => slug === params.project) ?? projects[0];
  useEffect(() => {
    document.title = `${title} · ${project.name} · Cairn`;
  }, [title, project]);
  const switchTo = (/** @type {Typed} */ event) => location.assign(link(name, { project: event.target.value }));
  return html`
    <header class="rail">
      <button class="skip" onClick=${() => document.querySelector('main')?.focus()}>${t('Skip to the content')}</button>
      <span class="brand"><${Logo} />${readOnly ? t('Decision log') : 'Cairn'}</span>
      ${projects.length === 1 ? html`<b class="project">${project.name}</b>` : html`
        <select class="project" aria-label=${t('Project')} value=${project.slug} onChange=${switchTo}>
          ${projects.map((it) => html`<option value=${it.slug}>${it.name}</option>`)}</select>`}
      <nav aria-label=${t('Screens')}>${SCREENS.map((it) => html`
        <a href=${link(it.name)} aria-current=${it.name === name ? 'page' : undefined}><${Icon} name=${it.name} />${it.title}</a>`)}</nav>
    </header>
    <main tabindex="-1">
      <${Problem} text=${outage.use()} />
      <${View} key=${`${name} ${params.project}`} params=${params} />
      <${Notice} />
    </main>`;
}

// Pasting a new run's address into an open tab changes only the fragment.
addEventListener('hashchange', () => location.hash.startsWith('#token=') && location.reload());

signIn().then(
  ({ projects }) => {
    render(html`<${App} projects=${projects} />`, document.body);
    if (!readOnly) {
      watch();
    }
  },
  (error) => render(html`<main class="locked"><${Logo} /><h1>Cairn</h1><${Problem} text=${error.message} /></main>`, document.body),
);
