import type { ReactNode } from 'react';
import { Asking } from './Asking';
import { SneakAnswer } from './SneakAnswer';
import { SneakSettings } from './SneakSettings';

export function SneakPanel(): ReactNode {
  return (
    <>
      <Asking />
      <SneakAnswer />
      <SneakSettings />
    </>
  );
}
