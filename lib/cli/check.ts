import type { Command } from 'commander';
import { engineFor } from '../analysis/engines';
import { finish } from '../analysis/job';
import { loadPinCheck } from '../analysis/pins/pins';
import { claimText, evidenceText } from '../analysis/pins/wording';
import { counted } from '../analysis/wording';
import { loadScenario } from './input';
import { printable } from './terminal';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check the pins; exits 1 if one is broken')
    .argument('<scenario>', 'a scenario file, a shared link, or - for a file on standard input')
    .action(async (source: string) => {
      const scenario = await loadScenario(source);
      const checkPins = await loadPinCheck(scenario.pins);
      const pins = finish(checkPins(await engineFor(scenario), scenario));
      for (const pin of pins) {
        console.log(printable(`${pin.holds ? 'pass' : 'FAIL'}  ${pin.name}: ${claimText(pin)} ${evidenceText(pin)}`));
      }
      const broken = pins.filter(({ holds }) => !holds).length;
      console.log(
        pins.length === 0 ? '0 pins, so nothing was checked' : `${counted(pins.length, 'pin')}, ${broken} broken`,
      );
      if (broken > 0) process.exitCode = 1;
    });
}
