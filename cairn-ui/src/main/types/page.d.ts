// What the server's calls answer, and the few types that every module shares.

type Markup = import('preact').VNode;
type Typed = { target: { value: string } };
type Route = { screen: string; params: Record<string, string | undefined> };
type Facet = 'state' | 'type' | 'domain' | 'origin' | 'layer';
type Verdict = 'accept' | 'reject' | 'confirm' | 'archive' | 'restore' | 'merge';
type Project = { slug: string; name: string };
type Counts = { told: number; warned: number; denied: number; tokens: number };
type UsageDay = Counts & { day: string };
type Quote = { cite: string; before: string; quote: string; after: string };

interface Card extends Record<Facet, string> {
  id: string;
  subject: string;
  reason: string;
  day: string;
  states: string[];
  // Only in the review queue:
  conflict?: boolean;
  why?: string;
  phase?: string;
  blocks?: string[];
  supersedes?: string[];
}

interface CardPage {
  cards: Card[];
  total: number;
  counts: Record<Facet, Record<string, number>>;
  warnings: string[];
}

interface Dossier extends Card {
  version: string;
  instruction: string;
  rejected: { what: string; reason: string }[];
  revisit_when: string[];
  forbid: string[];
  keywords: string[];
  files: string[];
  commits: string[];
  user_said: string;
  blocks: string[];
  relatives: (Card & { tie: 'opposed' | 'similar' | 'successor' | 'predecessor' })[];
  history: { action: string; at: string; by?: string; reason?: string }[];
  quote?: Quote;
  stale?: string;
  revisit_due?: string;
}

interface Milestone extends Card {
  at: string;
  until?: string;
  successor?: string;
}

interface Trail {
  agent: string;
  branch: string;
  seen_at: string;
  goal: string;
  answer: string;
  files: string[];
  todos: string[];
  broke_off: boolean;
}

/** An entry, or evidence, in a reply to a task. */
interface Served {
  id?: string;
  headline?: string;
  reason?: string;
  cite?: string;
  quote?: string;
  rank?: number;
  strong?: boolean;
  overlaps: { part: 'subject' | 'rejected' | 'keywords' | 'reason' | 'quote' | 'files'; shared: string[] }[];
}

type Saved = { id: string | null; reason: string; warnings?: string[] };

interface Replies extends Record<Verdict | 'undo', object> {
  session: { token: string; projects: Project[] };
  revision: { revision: string };
  overview: { now: { text: string | null; written_at: string | null }; trails: Trail[]; days: UsageDay[] };
  queue: { cards: Card[] };
  browse: CardPage;
  entry: Dossier;
  use: Omit<Counts, 'tokens'> & { last?: string };
  timeline: { timeline: Milestone[] };
  rehearse: { text: string; tokens: number; entries: Served[]; evidence: Served[] };
  add: Saved;
  edit: Saved;
}
