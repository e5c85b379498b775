import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
export const DESK = { viewport: { width: 1440, height: 900 } };

/** Only a test that is failing waits this long, so it is set for the slowest machine. */
export const PATIENCE_MS = 90_000;

export function launchChromium(args = []) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Put chromium on PATH, or set CHROMIUM_PATH');
  const quiet = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath, args: [...quiet, ...args] });
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const dialog = (page) => page.getByRole('dialog');
export const focusedText = (page) => page.evaluate(() => document.activeElement.innerText);

export async function enterBirthDate(scope, date) {
  const [year, month, day] = date.split('-').map((part) => String(Number(part)));
  await scope.getByLabel('Day').fill(day);
  await scope.getByLabel('Month').selectOption(month);
  await scope.getByLabel('Year').fill(year);
}

async function photograph(page, path) {
  const own = page.viewportSize();
  // Its own size first, since a resize moves what was scrolled into sight.
  for (const size of own.width === DESK.viewport.width ? ['desk', 'phone'] : ['phone', 'desk']) {
    await page.setViewportSize({ desk: DESK, phone: PHONE }[size].viewport);
    await page.screenshot({ path: `${path}.${size}.png` });
  }
  await page.setViewportSize(own);
}

/** Runs axe on the page as it stands, and checks that it does not scroll sideways. SCREENSHOT_DIR keeps pictures. */
export async function expectAccessible(page, state) {
  if (process.env.SCREENSHOT_DIR) await photograph(page, join(process.env.SCREENSHOT_DIR, state));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${state}: ${id}: ${html}`));
  expect(faults).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect({ state, overflow: Math.max(0, width - page.viewportSize().width) }).toEqual({ state, overflow: 0 });
}
