import { useAnalysis, useAnswer } from '@/lib/store/analysis';
import type { AnalysisParts } from '../analysis-view';
import { swatchesOf } from './run-drawing';
import { SneakMarks } from './SneakMarks';
import { SneakPanel } from './SneakPanel';
import { DeparturesTrack } from './StudyDepartures';

export const parts: AnalysisParts = {
  Panel: SneakPanel,
  Marks: SneakMarks,
  swatches() {
    const answer = useAnalysis.getState().answers.sneak?.value;
    return answer ? swatchesOf(answer) : [];
  },
  dock: {
    task: 'sneak',
    useTimeline: () => useAnswer('sneak')?.timeline,
    rows: [{ name: 'Set off', Track: DeparturesTrack }],
  },
};
