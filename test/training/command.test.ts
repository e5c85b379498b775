import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { anteroom, scratchFolder } from '../support/command.js';

const folder = scratchFolder();

test('lines with one conversation share memory, and a bad line stops no other', async () => {
  const file = join(folder, 'case.txt');
  writeFileSync(file, 'PC: Earache. Started 2/7 ago.\nImp: Otitis media');
  const lines = [
    { id: 1, question: 'Any cough?', conversation: 'a' },
    { id: 2 },
    { id: 3, question: 'Any cough?', conversation: 'a' },
    { id: 4, question: 'When did it start?' },
  ];
  const input = lines.map((line) => JSON.stringify(line)).join('\n');
  const { stdout } = await anteroom(['patient', '--case', file, '--jsonl'], { input });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 1, reply: "Not that I've noticed.", facts: [] },
    { id: 2, error: expect.stringContaining('question') },
    { id: 3, reply: expect.stringContaining("As I said, not that I've noticed") },
    { id: 4, reply: 'It started 2 days ago.', facts: ['f2'] },
  ]);
});

test('a consultation in the terminal ends with the debrief', async () => {
  const { stdout } = await anteroom(['patient', '--case', 'barking-toddler'], { input: 'Any fever?\n/done\n' });
  expect(stdout).toMatch(/^Parent: Yes, he's had a fever\.[^]*Facts found: 1 of[^]*Diagnosis\n {2}Croup/);
});
