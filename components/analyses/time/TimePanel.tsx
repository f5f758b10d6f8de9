import { Control } from '@/components/editing/Control';
import { ToolButton } from '@/components/editing/ToolButton';
import { waypointTool } from '@/components/editing/tools';
import { useShownWorld } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { Slider } from '@/components/ui/Slider';
import type { Path } from '@/lib/analysis/change';
import { changeAt } from '@/lib/analysis/change';
import { momentText, printedMoment } from '@/lib/analysis/time/moments';
import type { Timeline } from '@/lib/analysis/time/timeline';
import { warningTexts } from '@/lib/analysis/time/warnings';
import { valueAt } from '@/lib/scenario/fields';
import { useAnswer } from '@/lib/store/analysis';
import { play, seek } from '@/lib/store/playback';
import { useResults } from '@/lib/store/results';
import { edit, useScenario } from '@/lib/store/scenario';
import { useView } from '@/lib/store/view';
import { Eraser, Pause, PenLine, Play } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Findings, GoTo, Stats } from '../parts';
import { StripChart } from './StripChart';

const inSeconds = (time: number): string => `${time.toFixed(1)} s`;

/** A window is rounded down, so that it is all safe. The whole timeline reads as its length does. */
function safeSeconds({ firstSighting, longestSafe, duration }: Timeline): number {
  if (!firstSighting) return duration;
  return longestSafe ? Math.floor((longestSafe.to - longestSafe.from) * 10 + 1e-6) / 10 : 0;
}

const scrub = (to: number): void => {
  useView.setState({ playing: false });
  seek(to);
};

function Moment({ time }: { time: number }): ReactNode {
  return <GoTo go={() => scrub(printedMoment(time))}>{momentText(time)}</GoTo>;
}

function Transport({ timeline }: { timeline: Timeline }): ReactNode {
  const { duration } = timeline;
  const { ClockReadings } = useShownWorld();
  const playing = useView((view) => view.playing);
  const time = useScenario(({ scenario }) => Math.min(scenario.analysis.time, duration));
  useEffect(() => (playing ? play(duration) : undefined), [playing, duration]);
  return (
    <>
      <StripChart timeline={timeline} time={time} />
      <div className="transport">
        <Button
          Icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          look="primary"
          show="icon"
          onClick={() => useView.setState({ playing: !playing, tool: undefined })}
        />
        <Slider label="Time" value={time} valueText={momentText(time)} range={[0, duration, 0.01]} slide={scrub} />
      </div>
      <p className="row spread muted">
        <span>
          {time.toFixed(2)} of {inSeconds(duration)}
        </span>
        {ClockReadings && <ClockReadings />}
      </p>
    </>
  );
}

function Drawing({ list, what }: { list: Path; what: string }): ReactNode {
  const drawn = useScenario(({ scenario }) => Boolean((valueAt(scenario, list) as unknown[] | undefined)?.length));
  return (
    <div className="row one-line">
      <ToolButton Icon={PenLine} label={`${drawn ? 'Extend' : 'Draw'} ${what}`} tool={waypointTool(list)} />
      {drawn && (
        <Button
          Icon={Eraser}
          label={`Clear ${what}`}
          look="quiet"
          show="icon"
          onClick={() => edit([changeAt(list, [])])}
        />
      )}
    </div>
  );
}

export function TimePanel(): ReactNode {
  const timeline = useAnswer('time');
  const line = useResults((results) => results.line);
  const name = useResults(({ evaluation }) => evaluation.sightlines[line]?.name);
  const safe = timeline?.longestSafe;
  return (
    <>
      {timeline && (
        <Findings>
          <Stats
            of={{
              'First seen': timeline.firstSighting ? <Moment time={timeline.firstSighting.time} /> : 'Never',
              'Time seen': inSeconds(timeline.secondsSeen),
              'Safe from': safe ? <Moment time={safe.from} /> : 'Never',
              'Safe for': inSeconds(safeSeconds(timeline)),
            }}
          />
          {warningTexts(timeline.warnings).map((warning) => (
            <p key={warning} className="idle" role="status">
              {warning}
            </p>
          ))}
          <Transport timeline={timeline} />
        </Findings>
      )}
      <Drawing list={['player', 'route']} what="the player’s route" />
      {name && <Drawing list={['predators', line, 'patrol']} what={`the patrol of ${name}`} />}
      <p className="muted">Select a waypoint to set its speed or wait, or a verdict below to draw another patrol.</p>
      <Control path="analysis.duration" />
    </>
  );
}
