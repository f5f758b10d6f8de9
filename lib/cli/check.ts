import type { Command } from 'commander';
import { evaluate } from '../analysis/evaluate';
import { counted } from '../analysis/wording';
import { loadScenario } from './input';
import { printable } from './terminal';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check the pins; exits 1 if one is broken')
    .argument('<scenario>', 'a scenario file, a shared link, or - for a file on standard input')
    .action(async (source: string) => {
      const { pins } = await evaluate(await loadScenario(source));
      for (const { name, claim, holds, evidence } of pins) {
        console.log(printable(`${holds ? 'pass' : 'FAIL'}  ${name}: ${claim} ${evidence}`));
      }
      const broken = pins.filter(({ holds }) => !holds).length;
      console.log(
        pins.length === 0 ? '0 pins, so nothing was checked' : `${counted(pins.length, 'pin')}, ${broken} broken`,
      );
      if (broken > 0) process.exitCode = 1;
    });
}
