import { CHANGES } from '@/components/ui/palette';
import { type ReactNode } from 'react';
import { Painted } from '../Painted';

export function CompareMarks(): ReactNode {
  return <Painted task="compare" swatches={CHANGES} />;
}
