import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissNotice, useNotice } from '@/lib/store/notices';
import { Button } from './Button';

export function NoticeBar(): ReactNode {
  const { notice } = useNotice();
  if (!notice) return null;
  return (
    <div className={`notice float ${notice.tone}`} role={notice.tone === 'error' ? 'alert' : 'status'}>
      {notice.text}
      <Button Icon={X} label="Dismiss" look="quiet" show="icon" onClick={dismissNotice} />
    </div>
  );
}
