import type { ReactNode } from 'react';
import { RunMarks } from './RunMarks';

export function SneakMarks(): ReactNode {
  return (
    <>
      <RunMarks />
    </>
  );
}
