import { create } from 'zustand';

export interface Notice {
  text: string;
  tone: 'info' | 'error';
}

const INFO_MS = 5000;

/** One message at a time. An error stays until it is dismissed or replaced. */
export const useNotice = create<{ notice?: Notice }>(() => ({}));

export function dismissNotice(): void {
  useNotice.setState({ notice: undefined });
}

export function tell(text: string, stays = false): void {
  const notice: Notice = { text, tone: 'info' };
  useNotice.setState({ notice });
  if (!stays) setTimeout(() => useNotice.getState().notice === notice && dismissNotice(), INFO_MS);
}

export function complain(error: unknown, lead = ''): void {
  const cause = error instanceof Error ? error.message : String(error);
  useNotice.setState({ notice: { text: `${lead} ${cause}`.trim(), tone: 'error' } });
}
