import { HEAT } from '@/components/ui/palette';
import { type ReactNode } from 'react';
import { Painted } from '../Painted';

export function ExposureMarks(): ReactNode {
  return <Painted task="exposure" swatches={HEAT} />;
}
