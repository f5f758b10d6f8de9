import { useResultsOf } from '@/lib/store/results';
import type { ReactNode } from 'react';
import { RadiusChain } from '../forest/LineDetail';

export function MeshLineDetail(): ReactNode {
  return <RadiusChain line={useResultsOf('mesh', ({ evaluation, line }) => evaluation.sightlines[line])} />;
}
