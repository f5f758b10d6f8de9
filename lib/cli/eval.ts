import type { Command } from 'commander';
import { evaluate } from '../analysis/evaluate';
import { loadScenario } from './input';
import { printJson } from './terminal';

/** Scripts rely on these for good, so what only the page needs stays out. */
const PRINTED = [
  'name',
  'seen',
  'reason',
  'distance',
  'radius',
  'summary',
  'hit',
  'blocker',
  'leak',
  'factors',
  'cover',
  'body',
  'failure',
  'spent',
  'tactics',
  'reverse',
];

function printedFields(line: object): object {
  return Object.fromEntries(PRINTED.map((key) => [key, (line as Record<string, unknown>)[key]]));
}

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description('print each predator’s verdict as JSON')
    .argument('<scenario>', 'a scenario file, a shared link, or - for a file on standard input')
    .action(async (source: string) => {
      const { sightlines } = await evaluate(await loadScenario(source));
      printJson({ sightlines: sightlines.map(printedFields) });
    });
}
