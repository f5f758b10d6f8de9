import { Control } from '@/components/editing/Control';
import { ToolButton } from '@/components/editing/ToolButton';
import { GOAL_TOOL } from '@/components/editing/tools';
import { Button } from '@/components/ui/Button';
import { HEAT, ROUTES } from '@/components/ui/palette';
import { mapsPatrols } from '@/lib/analysis/exposure/patrol-posts';
import type { Route, Routes } from '@/lib/analysis/route/safest-route';
import { percent } from '@/lib/analysis/wording';
import { change } from '@/lib/scenario/edit';
import { useAnalysis, useAnswer } from '@/lib/store/analysis';
import { tell } from '@/lib/store/notices';
import { seek } from '@/lib/store/playback';
import { useResults } from '@/lib/store/results';
import { edit, showView } from '@/lib/store/scenario';
import { Flag, Footprints, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Findings, Swatches } from '../parts';
import { PatrolsField } from '../PatrolsField';
import { addPin } from '../pins/pinning';

function adopt({ points }: Route): void {
  if (!edit([change('player.route', points.slice(1))])) return;
  seek(0);
  showView('time');
}

function pin({ points: [start, ...path] }: Route): void {
  if (addPin({ ...start, path, name: 'Crossing' }))
    tell('Pinned. The Pins tab shows whether this route stays open and unseen.');
}

function advice({ safest, atEnds }: Routes, names: string[]): string {
  const who = (predators: number[]): string =>
    new Intl.ListFormat('en').format([...new Set(predators)].slice(0, 4).map((at) => names[at] ?? ''));
  const ends = Object.entries(atEnds).filter(([, seers]) => seers.length > 0);
  const cause =
    ends.length > 0
      ? ends.map(([end, seers]) => `The ${end} itself is watched by ${who(seers)}.`).join(' ')
      : `The orange stretches are watched by ${who(safest.sighted.map(({ predator }) => predator))}.`;
  return `${cause} Put cover in between, move the watchers, or shorten their sight.`;
}

export function RoutePanel(): ReactNode {
  const names = useResults(({ evaluation }) => evaluation.sightlines).map(({ name }) => name);
  const routes = useAnswer('route');
  const current = useAnalysis(({ status }) => status === 'current');
  const walking = useResults(({ scenario }) => mapsPatrols(scenario));
  const exposed = routes?.safest.exposed ?? 0;
  return (
    <>
      {routes && (
        <Findings>
          <p className={`summary ${exposed > 0 ? 'bad' : 'good'}`} role="status">
            {exposed > 0 ? 'No unseen way.' : 'The player can get there unseen.'}
          </p>
          <p className="muted">
            {exposed > 0 && advice(routes, names)} This is for a moving player, against the predators{' '}
            {walking ? 'anywhere on their patrols' : 'where they start'}.
          </p>
          <table className="figures">
            <thead>
              <tr>
                <th>Route</th>
                <th>Length</th>
                <th>Length in sight</th>
              </tr>
            </thead>
            <tbody>
              {(['safest', 'shortest'] as const).map((which) => (
                <tr key={which}>
                  <th scope="row" style={{ color: ROUTES[which].colour }}>
                    {ROUTES[which].word}
                  </th>
                  <td>{routes[which].length.toFixed(1)}</td>
                  <td>
                    {routes[which].exposed.toFixed(1)} ({percent(routes[which].exposed / (routes[which].length || 1))})
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <Swatches of={HEAT} />
        </Findings>
      )}
      <div className="row">
        <ToolButton Icon={Flag} label="Set the goal" tool={GOAL_TOOL} />
        {routes && (
          <Button
            Icon={Footprints}
            label="Use as the player’s route"
            disabled={!current}
            onClick={() => adopt(routes.safest)}
          />
        )}
        {routes && exposed === 0 && (
          <Button Icon={Pin} label="Pin this route" disabled={!current} onClick={() => pin(routes.safest)} />
        )}
      </div>
      <PatrolsField />
      <Control path="analysis.cell" />
    </>
  );
}
