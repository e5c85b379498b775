import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// The built command, run from another folder, as an installed one is.
const COMMAND = resolve('bin/anteroom.js');
const optionsWith = (environment) => ({ cwd: tmpdir(), env: { PATH: process.env.PATH, ...environment } });

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'anteroom-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function anteroom(words, { input = '', environment = {} } = {}) {
  return new Promise((done) => {
    const child = execFile(process.execPath, [COMMAND, ...words], optionsWith(environment), (_error, stdout, stderr) =>
      done({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}

/** Starts `anteroom serve`, and waits for what it prints once it listens. */
export async function serve(words, environment) {
  const child = spawn(process.execPath, [COMMAND, 'serve', ...words], optionsWith(environment));
  const exited = once(child, 'exit');
  let [stdout, stderr] = ['', ''];
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await new Promise((listening, failed) => {
    child.stdout.on('data', (chunk) => /is serving/.test((stdout += chunk)) && listening());
    void exited.then(() => failed(new Error(stderr)));
  });
  return { stdout, log: () => stderr, stop: (signal = 'SIGTERM') => (child.kill(signal), exited) };
}
