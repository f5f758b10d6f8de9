import type { WorldView } from '@/components/editing/world-view';
import { CHANGES, HEAT, OUTLINED, RESULTS, ROUTES, type Swatch } from '@/components/ui/palette';
import type { Scenario } from '@/lib/scenario/common';
import { useAnalysis } from '@/lib/store/analysis';
import { Clock, Flame, GitCompareArrows, Pin, Route, Spline, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { ComparePanel } from './compare/ComparePanel';
import { ExposurePanel } from './exposure/ExposurePanel';
import { CompareMarks, ExposureMarks, PinMarks, RouteMarks, TimeMarks } from './marks';
import { PinsPanel } from './pins/PinsPanel';
import { RoutePanel } from './route/RoutePanel';
import { TimePanel } from './time/TimePanel';

/** One way of looking at a scenario. Only one is on show at a time. */
export interface AnalysisView {
  label: string;
  /** The question that it answers. */
  question: string;
  Icon: LucideIcon;
  Panel?: ComponentType;
  /** What it draws on the canvas. */
  Marks?: ComponentType;
  /** Floats in a corner of the canvas. */
  Inset?: ComponentType;
  /** Whether the camera moves in behind the player. */
  closeUp?: boolean;
  /** Whether the selected line's explanation follows the panel. */
  explains?: boolean;
  /** Whether it paints the ground, so that pointing at a spot tells who sees it. */
  paints?: boolean;
  /** What its colours mean, for a picture's legend. */
  swatches?(): Swatch[];
}

const SHARED: Record<string, AnalysisView> = {
  lines: { label: 'Lines', question: 'Who sees the player, and why?', Icon: Spline, explains: true },
  exposure: {
    label: 'Exposure',
    question: 'Where is it safe?',
    Icon: Flame,
    Panel: ExposurePanel,
    Marks: ExposureMarks,
    swatches: () => (useAnalysis.getState().answers.outlines ? OUTLINED : HEAT),
    paints: true,
  },
  time: { label: 'Time', question: 'When is it safe?', Icon: Clock, Panel: TimePanel, Marks: TimeMarks },
  route: {
    label: 'Route',
    question: 'Can the player cross unseen?',
    Icon: Route,
    Panel: RoutePanel,
    Marks: RouteMarks,
    swatches: () => [
      ...HEAT,
      ...Object.values(ROUTES).map(({ word, colour }) => ({ word: `${word} route`, colour })),
      { word: 'In sight', colour: RESULTS.seen.colour },
    ],
    paints: true,
  },
  compare: {
    label: 'Compare',
    question: 'What did my change do?',
    Icon: GitCompareArrows,
    Panel: ComparePanel,
    Marks: CompareMarks,
    swatches: () => CHANGES.slice(1),
    paints: true,
  },
  pins: {
    label: 'Pins',
    question: 'What must stay true?',
    Icon: Pin,
    Panel: PinsPanel,
    Marks: PinMarks,
    swatches: () => HEAT,
  },
};

export function viewsOf(kind: WorldView): Record<string, AnalysisView> {
  return { ...SHARED, ...kind.views };
}

export function viewOf(kind: WorldView, scenario: Scenario): AnalysisView {
  return viewsOf(kind)[scenario.analysis.view];
}
