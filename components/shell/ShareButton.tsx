import { Download, Link } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SAFE_LINK_LENGTH } from '@/lib/scenario/limits';
import { shareLink } from '@/lib/store/address';
import { tell } from '@/lib/store/notices';
import { saveScenarioFile } from './exports';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';

export function ShareButton(): ReactNode {
  const [uncopied, setUncopied] = useState<string>();
  const close = (): void => setUncopied(undefined);

  const share = async (): Promise<void> => {
    const link = shareLink();
    if (link.length > SAFE_LINK_LENGTH) return setUncopied(link);
    try {
      await navigator.clipboard.writeText(link);
      tell('Link copied. It opens this very scene.');
    } catch {
      setUncopied(link);
    }
  };

  const tooLong = uncopied !== undefined && uncopied.length > SAFE_LINK_LENGTH;
  return (
    <>
      <Button Icon={Link} label="Share" look="primary" show="fit" onClick={() => void share()} />
      {tooLong && (
        <Dialog title="Send the file instead" close={close}>
          <p>
            This scenario makes a link of {uncopied.length.toLocaleString('en')} characters. Past{' '}
            {SAFE_LINK_LENGTH.toLocaleString('en')}, chat and mail programs tend to cut links off. The file holds
            exactly the same.
          </p>
          <Button Icon={Download} label="Save the file" look="primary" onClick={() => (saveScenarioFile(), close())} />
        </Dialog>
      )}
      {uncopied && !tooLong && (
        <Dialog title="Copy this link" close={close}>
          <p>The browser would not let the page use the clipboard.</p>
          <textarea aria-label="Link" rows={5} readOnly value={uncopied} onFocus={({ target }) => target.select()} />
        </Dialog>
      )}
    </>
  );
}
