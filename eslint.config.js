import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', 'lib/testing/**'];

const NO_INTERFACE = {
  regex: '^(react|react-dom|next|three|three-mesh-bvh|zustand|zundo|lucide-react|@react-three|@radix-ui)(/|$)',
  message: 'This layer also runs without a page.',
};
const RELATIVE_ONLY = { regex: '^@/', message: 'lib/ uses relative imports.' };
const NO_NODE = { regex: '^node:', message: 'This layer also runs in the browser.' };
const NO_PACKAGES = { regex: '^[^.]', message: 'lib/game imports nothing from outside itself.' };

/** Keeps a folder of lib/ from importing the folders above it. */
function layer(name, above, ...patterns) {
  const upward = {
    regex: `^(\\.\\./)+(lib/)?(${[...above, 'store', 'components', 'app', 'bench', 'testing'].join('|')})(/|$)`,
    message: `lib/${name} must not depend on the layers built on it.`,
  };
  return {
    files: [`lib/${name}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, NO_INTERFACE, RELATIVE_ONLY, ...patterns] }] },
  };
}

const HOST_GLOBALS = [
  ...['window', 'document', 'navigator', 'location', 'localStorage', 'self', 'globalThis', 'process', 'fetch'],
  ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'],
];

export default defineConfig(
  globalIgnores(['.next', 'out', 'dist', 'public', 'next-env.d.ts', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['scripts/**'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer('game', ['analysis', 'scenario', 'formats', 'worker', 'cli'], NO_PACKAGES),
  layer('analysis', ['scenario', 'formats', 'worker', 'cli'], NO_NODE),
  layer('scenario', ['worker', 'cli'], NO_NODE),
  layer('formats', ['worker', 'cli'], NO_NODE),
  layer('worker', ['cli'], NO_NODE),
  layer('cli', ['worker']),
  {
    files: ['lib/game/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...HOST_GLOBALS.map((name) => ({ name, message: 'The rules depend on their arguments alone.' })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use seededRandom.' }],
    },
  },
);
