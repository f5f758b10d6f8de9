import { memo, type ReactNode } from 'react';
import type { Span, Timeline } from '@/lib/analysis/time/timeline';
import { RESULTS } from '@/components/ui/palette';

const SPANS_SPOKEN = 8;

function Strip({ name, spans, duration }: { name: string; spans: Span[]; duration: number }): ReactNode {
  const words = ({ reason, from, to }: Span): string =>
    `${RESULTS[reason].word} ${from.toFixed(1)} to ${to.toFixed(1)} s`;
  return (
    <>
      <span className="name">{name}</span>
      <svg
        role="img"
        aria-label={`${name}: ${spans.slice(0, SPANS_SPOKEN).map(words).join(', ')}`}
        viewBox={`0 0 ${duration} 6`}
        preserveAspectRatio="none"
      >
        {spans.map((span) => {
          // Height tells being seen from being safe without colour.
          const height = span.seen ? 6 : span.reason === 'out-of-range' ? 0.6 : 2.4;
          return (
            <rect
              key={span.from}
              x={span.from}
              width={span.to - span.from}
              y={3 - height / 2}
              height={height}
              fill={RESULTS[span.reason].colour}
            >
              <title>{words(span)}</title>
            </rect>
          );
        })}
      </svg>
    </>
  );
}

const Strips = memo(function Strips({ timeline: { rows, overall, duration } }: { timeline: Timeline }): ReactNode {
  const shown = rows.length > 1 ? [{ name: 'Anyone', spans: overall }, ...rows] : rows;
  return shown.map((row, index) => <Strip key={index} {...row} duration={duration} />);
});

export function StripChart({ timeline, time }: { timeline: Timeline; time: number }): ReactNode {
  return (
    <div className="strips-frame" role="group" aria-label="Who sees the player when" tabIndex={0}>
      <div className="strips">
        <Strips timeline={timeline} />
        <i
          className="playhead"
          style={{ left: `calc(var(--names) + (100% - var(--names)) * ${time / timeline.duration})` }}
        />
      </div>
    </div>
  );
}
