import type { Step } from './engine';

export interface Check {
  label: string;
  /** Whether the decision ended here. */
  decides: boolean;
  text(): string;
}

/** Words the checks of a decision up to the one that settled it; the rest were never consulted. */
export function stepsOf(checks: Check[]): Step[] {
  const decisive = checks.findIndex((check) => check.decides);
  return checks.map(({ label, text }, position) => {
    if (decisive >= 0 && position > decisive) return { label, text: 'Not consulted.', outcome: 'skipped' };
    return { label, text: text(), outcome: position === decisive ? 'decided' : 'passed' };
  });
}
