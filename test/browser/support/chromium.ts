import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
export const DESK = { viewport: { width: 1440, height: 900 } };

/** Builds the pages, so that no test passes on an old build. */
export function buildPages() {
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'];
  execFileSync(process.execPath, vite, { env: { ...process.env, NODE_ENV: 'production' } });
}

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

/** Runs axe on the page as it stands, and checks that it does not scroll sideways. SCREENSHOT_DIR keeps a picture. */
export async function expectAccessible(page, state) {
  if (process.env.SCREENSHOT_DIR) await page.screenshot({ path: join(process.env.SCREENSHOT_DIR, `${state}.png`) });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${state}: ${id}: ${html}`));
  expect(faults).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect({ state, overflow: Math.max(0, width - page.viewportSize().width) }).toEqual({ state, overflow: 0 });
}
