import type { Browser, Citing } from '../store/browse/browser.js';
import { describeFamily } from './family.js';
import type { Path } from './schemas.js';

const GENERATIONS = 8;
const WIDEST_GENERATION = 500;

/** Source edges from a paper up to an ancestor. */
interface Line {
  readonly strength: number;
  readonly steps: readonly Citing[];
}

/** The strongest line to each ancestor, the paper itself included. An edge marked right counts as certain. */
async function ancestorsOf(browser: Browser, paper: string): Promise<Map<string, Line>> {
  const best = new Map<string, Line>([[paper, { strength: 1, steps: [] }]]);
  let latest = new Map(best);
  for (let generation = 0; generation < GENERATIONS && latest.size > 0; generation++) {
    const improved = new Map<string, Line>();
    for (const step of await browser.sourcesOf([...latest.keys()])) {
      const { strength, steps } = latest.get(step.paper) as Line;
      const line = { strength: strength * (step.verdict ? 1 : (step.score ?? 0)), steps: [...steps, step] };
      if (line.strength <= (best.get(step.work)?.strength ?? -1)) continue;
      best.set(step.work, line);
      improved.set(step.work, line);
    }
    latest = new Map([...improved].sort(([, a], [, b]) => b.strength - a.strength).slice(0, WIDEST_GENERATION));
  }
  return best;
}

/** The strongest line of descent between two papers, or failing that the strongest pair from a common ancestor. */
export async function pathBetween(browser: Browser, from: string, to: string): Promise<Path> {
  const [left, right] = await Promise.all([ancestorsOf(browser, from), ancestorsOf(browser, to)]);
  const [best] = [...left]
    .flatMap(([id, one]) => {
      const other = right.get(id);
      if (!other) return [];
      const direct = Number(id === from || id === to);
      return { id, direct, strength: one.strength * other.strength, steps: [...one.steps, ...other.steps] };
    })
    .sort((a, b) => b.direct - a.direct || b.strength - a.strength);
  const steps = best?.steps ?? [];
  const ids = new Set([from, to, ...steps.map(({ work }) => work)]);
  const onPath = ({ paper, work }: Citing) => steps.some((step) => step.paper === paper && step.work === work);
  return { ...(await describeFamily(browser, [...ids], onPath)), meeting: best?.id ?? null };
}
