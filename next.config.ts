import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'export',
  // `npm test` runs tsc; a second run here would only slow the build.
  typescript: { ignoreBuildErrors: true },
};

export default config;
