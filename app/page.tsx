import type { ReactNode } from 'react';
import { Lab } from '@/components/Lab';

export default function Page(): ReactNode {
  return <Lab />;
}
