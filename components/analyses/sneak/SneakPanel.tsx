import type { ReactNode } from 'react';
import { Asking } from './Asking';
import { SneakAnswer } from './SneakAnswer';
import { SneakSettings } from './SneakSettings';
import { StudyPanel } from './StudyPanel';

export function SneakPanel(): ReactNode {
  return (
    <>
      <Asking />
      <SneakAnswer />
      <StudyPanel />
      <SneakSettings />
    </>
  );
}
