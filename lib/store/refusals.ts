// A notice that an edit was refused goes when a later edit is taken. Other errors stay until they are dismissed.
import { complain, dismissNotice, useNotice, type Notice } from './notices';

let refusal: Notice | undefined;

export function refuse(fault: unknown, lead?: string): void {
  complain(fault, lead);
  refusal = useNotice.getState().notice;
}

export function withdrawRefusal(): void {
  if (refusal && useNotice.getState().notice === refusal) dismissNotice();
}
