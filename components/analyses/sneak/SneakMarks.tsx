import type { ReactNode } from 'react';
import { RunMarks } from './RunMarks';
import { StudyMarks } from './StudyMarks';

export function SneakMarks(): ReactNode {
  return (
    <>
      <StudyMarks />
      <RunMarks />
    </>
  );
}
