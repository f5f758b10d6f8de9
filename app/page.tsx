import type { ReactNode } from 'react';
import { Lab } from '@/components/shell/Lab';

export default function Page(): ReactNode {
  return <Lab />;
}
