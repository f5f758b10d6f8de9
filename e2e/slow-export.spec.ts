import { expect, test } from './lab';

test('a slow export shows progress, can be cancelled, and keeps the name it started with', async ({ lab, page }) => {
  const patrol = [
    { x: 200, z: 0 },
    { x: 200, z: 200 },
  ];
  const predators = Array.from({ length: 60 }, (_, at) => ({ x: -200, z: at * 3, patrol }));
  await lab.open({ name: 'नमस्ते', predators, analysis: { cell: 0.25, patrols: 'walking' } });
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  const bar = page.getByRole('group', { name: 'Export' });

  await lab.choose('Export', 'Exposure as CSV');
  await expect(bar.getByRole('progressbar')).toHaveAttribute('value');
  await lab.choose('Export', 'Verdicts as CSV');
  await lab.choose('File', 'New forest');
  await expect(bar).toContainText('Exporting the exposure of “नमस्ते”, then 1 more');
  await bar.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => saved).toEqual(['नमस्ते-verdicts.csv']);
  await expect(bar).toBeHidden();
});
