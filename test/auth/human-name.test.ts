import { humanName } from '../../src/server/auth/human-name.js';

test.each([
  ['Ha-eun Lee', { given: ['Ha-eun'], family: 'Lee' }],
  ['Dr. Amara N. Okafor, M.D.', { prefix: ['Dr.'], given: ['Amara', 'N.'], family: 'Okafor', suffix: ['M.D.'] }],
  ['Pieter van der Berg RN', { given: ['Pieter'], family: 'van der Berg', suffix: ['RN'] }],
  ['García Ruiz, Ana Sofía', { given: ['Ana', 'Sofía'], family: 'García Ruiz' }],
  ['Van Do', { given: ['Van'], family: 'Do' }],
  ['Dr Sukarno', { prefix: ['Dr'], family: 'Sukarno' }],
  ['王芳', { family: '王芳' }],
  ['Nurse', { family: 'Nurse' }],
])('"%s" is split, and kept as it was typed', (text, parts) => {
  expect(humanName(text)).toEqual({ text, ...parts });
});
