// The table of analyses. The format's views, the worker's requests and the types of their answers all follow from it.
import type { Analysis, Focus, Task } from './analysis';
import { compare } from './compare/analysis';
import { cover } from './cover/analysis';
import { engineFor, type WorldKind } from './engines';
import { exposure } from './exposure/analysis';
import { mapsPatrols } from './exposure/patrol-posts';
import type { Job } from './job';
import { leaks } from './leaks/analysis';
import { lines } from './lines/analysis';
import { pins } from './pins/analysis';
import { route } from './route/analysis';
import type { Scene } from './scene';
import { survey } from './survey/analysis';
import { time } from './time/analysis';

/** In the order of their tabs. Saved scenarios hold these names. */
const ANALYSES = { lines, exposure, time, route, compare, pins, cover, leaks, survey };

export type ViewName = keyof typeof ANALYSES;

type Kinded = { world: { kind: WorldKind } };

/** A scene of a known kind, with one analysis on show. */
export type ViewedScene<S extends Scene = Scene> = S & Kinded & { baseline?: Kinded; analysis: { view: ViewName } };

type TasksOf<View extends ViewName> = (typeof ANALYSES)[View]['tasks'];
export type TaskName = { [View in ViewName]: keyof TasksOf<View> }[ViewName];
type Answers = {
  [Name in TaskName]: {
    [View in ViewName]: TasksOf<View> extends Record<Name, Task<unknown, infer Answer>> ? Answer : never;
  }[ViewName];
};
export type AnswerOf<Name extends TaskName> = Answers[Name];

const analysisNamed = (view: ViewName): Analysis => ANALYSES[view];

export function analysisOf({ analysis }: ViewedScene): Analysis {
  return analysisNamed(analysis.view);
}

export function viewsOf(kind: WorldKind): ViewName[] {
  return (Object.keys(ANALYSES) as ViewName[]).filter((view) => (analysisNamed(view).only ?? kind) === kind);
}

/** Whether the view on show is painted with what whole patrols see. */
export function showsPatrols(scene: ViewedScene): boolean {
  return analysisOf(scene).followsPatrols === true && mapsPatrols(scene);
}

/** The tasks behind the view on show, quickest first, each with all that its answer depends on. */
export function questionsOf(scene: ViewedScene, focus: Focus): Map<TaskName, unknown> {
  const asked = Object.entries(analysisOf(scene).tasks).map(
    ([name, task]) => [name as TaskName, task.ask(scene, focus)] as const,
  );
  return new Map(asked.filter(([, question]) => question !== undefined));
}

/** `name` is one of the scene's `questionsOf`. */
export async function startTask<Name extends TaskName>(
  name: Name,
  scene: ViewedScene,
  focus: Focus,
): Promise<Job<AnswerOf<Name>>> {
  const task = analysisOf(scene).tasks[name];
  const [engine, work] = await Promise.all([engineFor(scene), task.load()]);
  return work(engine, task.ask(scene, focus)) as Job<AnswerOf<Name>>;
}
