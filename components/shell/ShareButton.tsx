import { Button } from '@/components/ui/Button';
import { deferred } from '@/components/ui/deferred';
import { assetsOf } from '@/lib/scenario/common';
import { SAFE_LINK_LENGTH } from '@/lib/scenario/limits';
import { shareLink } from '@/lib/store/address';
import { tell } from '@/lib/store/notices';
import { currentScenario } from '@/lib/store/scenario';
import { Link } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const UncopiedLink = deferred(async () => (await import('./UncopiedLink')).UncopiedLink);

const LEAVES_PICTURES_OUT = 'It leaves the picture out, and gives the same verdicts. An exported scenario has both.';

const hasAssets = (): boolean => assetsOf(currentScenario()).length > 0;

export function ShareButton(): ReactNode {
  const [uncopied, setUncopied] = useState<string>();

  const share = async (): Promise<void> => {
    const link = shareLink();
    if (link.length > SAFE_LINK_LENGTH) return setUncopied(link);
    try {
      await navigator.clipboard.writeText(link);
      tell(hasAssets() ? `Link copied. ${LEAVES_PICTURES_OUT}` : 'Link copied. It opens this very scene.');
    } catch {
      setUncopied(link);
    }
  };

  return (
    <>
      <Button Icon={Link} label="Share" look="primary" show="fit" onClick={() => void share()} />
      {uncopied && (
        <UncopiedLink
          link={uncopied}
          note={hasAssets() ? LEAVES_PICTURES_OUT : undefined}
          close={() => setUncopied(undefined)}
        />
      )}
    </>
  );
}
