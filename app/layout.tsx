import '@fontsource-variable/inter/wght.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/analyses.css';
import './styles/files.css';
import './styles/dock.css';
import './styles/walk.css';
import './styles/editing.css';

export const metadata: Metadata = {
  title: 'Sightline',
  icons: 'icon.svg',
  description: 'A visibility lab for game designers: see every sightline, its result and the reason.',
};

export const viewport: Viewport = { themeColor: '#0e151d', colorScheme: 'dark' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
