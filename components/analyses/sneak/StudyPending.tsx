import { useAnalysis } from '@/lib/store/analysis';
import type { ReactNode } from 'react';

export function StudyPending(): ReactNode {
  const working = useAnalysis(({ status }) => status === 'working');
  return <p className="muted">{working ? 'Working this out…' : 'Not worked out.'}</p>;
}
