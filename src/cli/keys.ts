import { Command } from 'commander';
import type { KeyView } from '../platform/auth/index.js';
import { administer } from './administer.js';

function printKeys(keys: KeyView[]): void {
  for (const { kid, createdAt, retiresAt } of keys) {
    console.log(`${kid}  made ${createdAt}  ${retiresAt ? `verifies until ${retiresAt}` : 'signs'}`);
  }
}

export function keysCommand(): Command {
  const keys = new Command('keys').description('Manage the keys that sign ID tokens and cookies');
  keys
    .command('list')
    .description('List the keys in use')
    .action(() => administer(async (auth, context) => printKeys(await auth.listKeys(context))));
  keys
    .command('rotate')
    .description('Sign with a new key. The earlier ones verify for a day more')
    .option('--retire-now', 'withdraw the earlier keys at once, which ends every sign-in session but no access token')
    .action(({ retireNow }: { retireNow?: boolean }) =>
      administer(async (auth, context) => printKeys(await auth.rotateKeys(context, retireNow))),
    );
  return keys;
}
