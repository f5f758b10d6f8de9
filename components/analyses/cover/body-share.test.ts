import { expect, test } from 'vitest';
import { hiddenText, shownText } from './body-share';

test.each([
  [0.496, '49.6%', '50.4%'],
  [0.4996, '49.96%', '50.04%'],
  [0.5, '50%', '50%'],
  [0, '0%', '100%'],
])('%d of the body against a half', (visible, shown, hidden) =>
  expect([shownText(visible, 0.5), hiddenText(visible, 0.5)]).toEqual([shown, hidden]),
);
