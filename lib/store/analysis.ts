import { dequal } from 'dequal';
import { create } from 'zustand';
import type { DialRange, Focus } from '../analysis/analysis';
import { parsePath } from '../analysis/change';
import { questionsOf, type AnswerOf, type TaskName } from '../analysis/tasks';
import type { Scenario } from '../scenario/common';
import { fieldAt, valueAt } from '../scenario/fields';
import { formatOf } from '../scenario/schemas';
import { latestWins } from '../worker/latest-wins';
import type { Outcome } from '../worker/run-job';
import { complain } from './notices';
import { startWorker } from './results';
import { useScenario } from './scenario';
import { useView } from './view';

/** What a task found, or why it found nothing. */
interface Reply<Value> {
  value?: Value;
  refusal?: string;
}

interface AnalysisState {
  /** Only the tasks of the view on show are kept. */
  answers: { [Name in TaskName]?: Reply<AnswerOf<Name>> };
  status: 'current' | 'working' | 'cancelled';
  /** Set once work has gone on long enough to show. */
  progress?: number;
}

interface Request {
  opening: number;
  questions: Map<TaskName, unknown>;
}

export const useAnalysis = create<AnalysisState>(() => ({ answers: {}, status: 'current' }));

const worker = startWorker((progress) => {
  if (useAnalysis.getState().status === 'working') useAnalysis.setState({ progress });
});

function dialRange(scenario: Scenario): DialRange {
  const path = parsePath(scenario.analysis.dial);
  const field = fieldAt(formatOf(scenario).schema, path);
  const [min, max] = field?.slider ?? [0, 1];
  const value = valueAt(scenario, path) as number;
  return { path, value, min, max: Math.max(max, value), whole: field?.whole ?? false };
}

const focusOf = (scenario: Scenario): Focus => ({ line: useView.getState().line, dial: dialRange(scenario) });

function presentRequest(): Request {
  const { scenario, opening } = useScenario.getState();
  return { opening, questions: questionsOf(scenario, focusOf(scenario)) };
}

let asked: Request = { opening: 0, questions: new Map() };

const refresh = latestWins(async () => {
  const { scenario } = useScenario.getState();
  const [request, focus] = [asked, focusOf(scenario)];
  for (const task of request.questions.keys()) {
    if (useAnalysis.getState().status === 'cancelled') return;
    const outcome = await worker
      .ask<Outcome>((api, pack) => api.analyse(task, pack(scenario), focus))
      .catch((error): Outcome => {
        complain(error, 'The analysis failed.');
        return { refusal: 'This could not be worked out.' };
      });
    if ('cancelled' in outcome || asked.opening !== request.opening || !asked.questions.has(task)) return;
    useAnalysis.setState(({ answers }) => ({ answers: { ...answers, [task]: outcome } }));
    if (asked !== request) return;
  }
  if (useAnalysis.getState().status === 'working') useAnalysis.setState({ status: 'current', progress: undefined });
});

export function runAnalysis(): void {
  const { answers, status } = useAnalysis.getState();
  const before = asked;
  asked = presentRequest();
  const tasks = [...asked.questions.keys()];
  if (status === 'working') void worker.ask((api) => api.cancel());
  useAnalysis.setState({
    answers: before.opening === asked.opening ? Object.fromEntries(tasks.map((task) => [task, answers[task]])) : {},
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
    if (useScenario.getState().scenario && !dequal(asked, presentRequest())) runAnalysis();
  };
  useScenario.subscribe(onChange);
  useView.subscribe(onChange);
}

export function useAnswer<Name extends TaskName>(task: Name): AnswerOf<Name> | undefined {
  return useAnalysis(({ answers }) => answers[task]?.value);
}
