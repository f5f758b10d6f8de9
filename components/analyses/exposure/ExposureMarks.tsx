import { useScenario } from '@/lib/store/scenario';
import { type ReactNode } from 'react';
import { Painted } from '../Painted';
import { MEASURE_SWATCHES } from './swatches';

export function ExposureMarks(): ReactNode {
  const measure = useScenario(({ scenario }) => scenario.analysis.measure);
  return <Painted task={measure === 'count' ? 'exposure' : 'overTime'} swatches={MEASURE_SWATCHES[measure]} />;
}
