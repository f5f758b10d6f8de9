import { temporal } from 'zundo';
import { create } from 'zustand';
import type { Change } from '../analysis/change';
import type { ViewName } from '../analysis/tasks';
import type { Scenario } from '../scenario/common';
import { applyChanges, change } from '../scenario/edit';
import { InputError } from '../scenario/problem';
import { complain } from './notices';
import { useView } from './view';

const UNDO_STEPS = 100;

interface ScenarioState {
  /** Unset only until the page has opened its first scenario; nothing that reads it is shown before then. */
  scenario: Scenario;
  /** Differs for each scenario that is opened, and stays the same through its edits. */
  opening: number;
  /** It holds edits, or an import, that no save has. */
  unsaved: boolean;
}

export const useScenario = create<ScenarioState>()(
  temporal(() => ({ opening: 0 }) as ScenarioState, { limit: UNDO_STEPS }),
);

export function currentScenario(): Scenario {
  return useScenario.getState().scenario;
}

/** Edits in a row that pass the same token are one undo step. */
export type Gesture = symbol;
let lastGesture: Gesture | undefined;

function commit(state: Partial<ScenarioState>, asNewStep: boolean): void {
  const history = useScenario.temporal.getState();
  if (!asNewStep) history.pause();
  useScenario.setState(state);
  history.resume();
}

/** Throws an InputError, and changes nothing, if the result would not be a valid scenario. */
export function editOrThrow(changes: readonly Change[], gesture?: Gesture): void {
  const scenario = applyChanges(currentScenario(), changes);
  if (scenario === currentScenario()) return;
  commit({ scenario, unsaved: true }, !gesture || gesture !== lastGesture);
  lastGesture = gesture;
}

/** Returns whether the edit was made; if not, the designer is told why. */
export function edit(changes: readonly Change[], gesture?: Gesture): boolean {
  try {
    editOrThrow(changes, gesture);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(error);
    return false;
  }
}

/** A change of view, such as the analysis on show or the clock. It is saved, but is no undo step. */
export function adjust(changes: readonly Change[]): void {
  commit({ scenario: applyChanges(currentScenario(), changes) }, false);
}

export function showView(view: ViewName): void {
  useView.setState({ tool: undefined, playing: false });
  adjust([change('analysis.view', view)]);
}

/** One undo step that puts an altered copy of the open scenario in its place. */
export function replaceScenario(scenario: Scenario): void {
  lastGesture = undefined;
  commit({ scenario, unsaved: true }, true);
}

export function markSaved(saved: Scenario): void {
  if (saved === currentScenario()) commit({ unsaved: false }, false);
}

let openings = 0;

/** Replaces the open scenario. Undo brings the old one back. */
export function openScenario(scenario: Scenario, unsaved = false): void {
  lastGesture = undefined;
  useView.setState({
    selection: undefined,
    line: 0,
    walking: false,
    playing: false,
    tool: undefined,
    framed: undefined,
  });
  commit({ scenario, opening: ++openings, unsaved }, openings > 1);
}

export function stepHistory(direction: 'undo' | 'redo'): void {
  lastGesture = undefined;
  useScenario.temporal.getState()[direction]();
}
