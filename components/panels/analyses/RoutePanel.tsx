import { Flag, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Route, Routes } from '@/lib/analysis/safest-route';
import { brief, percent } from '@/lib/analysis/wording';
import { useAnalysis, useAnswer } from '@/lib/store/analysis';
import { seek } from '@/lib/store/playback';
import { edit, showView } from '@/lib/store/scenario';
import { HEAT, ROUTES } from '../../palette';
import { GOAL_TOOL } from '../../tools';
import { Button } from '../../ui/Button';
import { Field } from '../Field';
import { ToolButton } from '../ToolButton';
import { Findings, Swatches } from './parts';

function adopt({ points }: Route): void {
  if (!edit([[['player', 'route'], points.slice(1)]])) return;
  seek(0);
  showView('time');
}

export function RoutePanel(): ReactNode {
  const routes = useAnswer<Routes>('route');
  const current = useAnalysis(({ status }) => status === 'current');
  const exposed = routes?.safest.exposed ?? 0;
  return (
    <>
      {routes && (
        <Findings>
          <p className={`summary ${exposed > 0 ? 'bad' : 'good'}`} role="status">
            {exposed > 0
              ? `No unseen way: the safest is in sight for ${brief(exposed)}. Add cover where it crosses the tint, or shorten the predators’ sight.`
              : 'The player can get there unseen.'}
          </p>
          <table className="figures">
            <thead>
              <tr>
                <th>Route</th>
                <th>Length</th>
                <th>In sight</th>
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
      </div>
      <Field path="analysis.cell" />
    </>
  );
}
