import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { DialRange } from '../analysis/compare/compare';
import { mapsPatrols } from '../analysis/exposure/patrol-posts';
import type { Scenario } from '../scenario/common';
import { fieldAt, parsePath, valueAt } from '../scenario/fields';
import { formatOf } from '../scenario/schemas';
import { latestWins } from '../worker/latest-wins';
import type { Outcome } from '../worker/run-job';
import { complain } from './notices';
import { startWorker } from './results';
import { useScenario } from './scenario';
import { useView } from './view';

export interface Answer {
  /** The scenario that it answers. */
  scenario: Scenario;
  value?: unknown;
  /** Why there is no value. */
  refusal?: string;
}

interface AnalysisState {
  /** By task. Only the tasks of the view on show are kept. */
  answers: Record<string, Answer | undefined>;
  status: 'current' | 'working' | 'cancelled';
  /** Set once work has gone on long enough to show. */
  progress?: number;
}

export const useAnalysis = create<AnalysisState>(() => ({ answers: {}, status: 'current' }));

const worker = startWorker((progress) => {
  if (useAnalysis.getState().status === 'working') useAnalysis.setState({ progress });
});

/** The work behind a view, quickest first. Any other view is one task of its own name. */
function tasksOf(scenario: Scenario): string[] {
  const { analysis, rules } = scenario;
  const fields =
    (analysis as { show?: string }).show === 'fields' &&
    (rules as { sight?: string }).sight === 'flat' &&
    !mapsPatrols(scenario);
  const tasks: Record<string, string[]> = {
    lines: [],
    pins: ['exposure'],
    compare: ['compare', 'dial'],
    exposure: [fields ? 'fields' : 'exposure'],
  };
  return tasks[analysis.view] ?? [analysis.view];
}

/** What the view's answers depend on. Scrubbing the clock, staging a leak or walking past the cover map must not start the work again. */
function inputs(): unknown[] {
  const { scenario, opening } = useScenario.getState();
  const { world, rules, predators, player, baseline, analysis } = scenario;
  const always = [opening, world, JSON.stringify({ ...analysis, time: 0 })];
  if (analysis.view === 'leaks') return [...always, JSON.stringify({ ...rules, walk: 0, sight: 0 })];
  if (analysis.view === 'cover') return [...always, rules, predators, useView.getState().line];
  return [...always, rules, predators, player, baseline, analysis.view === 'compare' && useView.getState().line];
}

function dialRange(scenario: Scenario): DialRange {
  const path = parsePath(scenario.analysis.dial);
  const field = fieldAt(formatOf(scenario).schema, path);
  const [min, max] = field?.slider ?? [0, 1];
  const value = valueAt(scenario, path) as number;
  return { path, value, min, max: Math.max(max, value), whole: field?.whole ?? false };
}

let asked: unknown[] = [];

const refresh = latestWins(async () => {
  const { scenario, opening } = useScenario.getState();
  const question = asked;
  const focus = { line: useView.getState().line, dial: dialRange(scenario) };
  for (const task of tasksOf(scenario)) {
    if (useAnalysis.getState().status === 'cancelled') return;
    const outcome = await worker
      .ask<Outcome>((api, pack) => api.analyse(task, pack(scenario), focus))
      .catch((error): Outcome => {
        complain(error, 'The analysis failed.');
        return { refusal: 'This could not be worked out.' };
      });
    const now = useScenario.getState();
    if ('cancelled' in outcome || now.opening !== opening || !tasksOf(now.scenario).includes(task)) return;
    useAnalysis.setState(({ answers }) => ({ answers: { ...answers, [task]: { scenario, ...outcome } } }));
    if (asked !== question) return;
  }
  if (useAnalysis.getState().status === 'working') useAnalysis.setState({ status: 'current', progress: undefined });
});

export function runAnalysis(): void {
  const { scenario, opening } = useScenario.getState();
  const sameScenario = asked[0] === opening;
  const { answers, status } = useAnalysis.getState();
  const tasks = tasksOf(scenario);
  asked = inputs();
  if (status === 'working') void worker.ask((api) => api.cancel());
  useAnalysis.setState({
    answers: Object.fromEntries(tasks.map((task) => [task, sameScenario ? answers[task] : undefined])),
    status: tasks.length > 0 ? 'working' : 'current',
    progress: undefined,
  });
  refresh();
}

export function cancelAnalysis(): void {
  void worker.ask((api) => api.cancel());
  useAnalysis.setState({ answers: {}, status: 'cancelled', progress: undefined });
}

export function keepAnalysisFresh(): void {
  const onChange = (): void => {
    if (useScenario.getState().scenario && !shallow(asked, inputs())) runAnalysis();
  };
  useScenario.subscribe(onChange);
  useView.subscribe(onChange);
}

export function useAnswer<Value>(task: string): Value | undefined {
  return useAnalysis(({ answers }) => answers[task]?.value as Value | undefined);
}
