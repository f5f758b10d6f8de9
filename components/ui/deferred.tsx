import { complain } from '@/lib/store/notices';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';

/** How many parts of the page are on their way. */
export const useDownloads = create(() => 0);

export function awaited<Part>(part: Promise<Part>): Promise<Part> {
  useDownloads.setState((count) => count + 1);
  return part.finally(() => useDownloads.setState((count) => count - 1));
}

/**
 * A component that is downloaded when first shown, which keeps it out of the first load. Unlike React's `lazy`, it
 * appears the moment it arrives, and a failed download leaves the page standing.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile?: ComponentType<Props>,
): ComponentType<Props> {
  const useLoaded = create<{ Loaded?: ComponentType<Props> }>(() => ({}));
  const download = (): void => {
    if (useLoaded.getState().Loaded) return;
    void awaited(
      load().then(
        (Loaded) => useLoaded.setState({ Loaded }),
        (error) => complain(error, 'Part of the lab could not be downloaded.'),
      ),
    );
  };
  return function Deferred(props: Props): ReactNode {
    const Shown = useLoaded((state) => state.Loaded) ?? Meanwhile;
    useEffect(download, []);
    return Shown && <Shown {...props} />;
  };
}
