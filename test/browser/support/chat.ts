import { button } from './chromium.js';

/** Does something that sends an answer, and gives the view that came back once the page shows it. */
export async function sending(page, act) {
  const [response] = await Promise.all([page.waitForResponse('**/api/intake/turns'), act()]);
  await page.locator('.bubble.waiting').waitFor({ state: 'detached' });
  return response.json();
}

export const tap = (page, choice) => sending(page, () => button(page, choice).click());

export async function type(page, text) {
  await page.getByLabel('Your answer').fill(text);
  return sending(page, () => page.keyboard.press('Enter'));
}

/** Taps the answer where the page offers it, and types it otherwise. */
export function reply(page, view, text) {
  return [...view.choices, ...view.asides].includes(text) ? tap(page, text) : type(page, text);
}

export const patientMessages = async (page) =>
  (await page.locator('.bubble.patient').allTextContents()).map((text) => text.replace('You said: ', ''));
