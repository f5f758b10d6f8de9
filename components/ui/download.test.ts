import { expect, test } from 'vitest';
import { fileStem } from './download';

test.each([
  ['नमस्ते दुनिया', 'नमस्ते-दुनिया'],
  ['Cafe\u0301 2', 'cafe\u0301-2'],
  ['../The yard: B?', 'the-yard-b'],
  ['❤️', 'scenario'],
])('%s is saved as %s', (name, stem) => expect(fileStem(name)).toBe(stem));
