import { Command, Option } from 'commander';
import { systemClock } from '../core/clock.js';
import { AnteroomError } from '../core/errors.js';
import { ROLES } from '../platform/auth/caller.js';
import type { TokenRequest } from '../platform/auth/index.js';
import { withDatabase } from './with-database.js';

type TokenOptions = Omit<TokenRequest, 'clock'>;

/** Says now why a scope would reach nothing, rather than leave it to a 403. */
function checkLevels({ scope, user, patient }: TokenOptions): void {
  const asks = (level: string): boolean => scope.split(/\s+/).some((one) => one.startsWith(`${level}/`));
  if (asks('system') && user) throw new AnteroomError('invalid', 'system/ scopes are for a token without --user.');
  if (asks('user') && !user) throw new AnteroomError('invalid', 'user/ scopes need --user.');
  if (asks('patient') && !patient && !user?.startsWith('Patient/')) {
    throw new AnteroomError('invalid', 'patient/ scopes need --user Patient/ID, or --patient ID.');
  }
}

export function tokenCommand(): Command {
  return new Command('token')
    .description('Print a bearer token that lasts one hour')
    .requiredOption('--scope <scopes>', 'SMART scopes with spaces between them, such as "system/*.rs"')
    .option('--user <reference>', 'Practitioner/ID or Patient/ID')
    .addOption(new Option('--role <role>', "a Practitioner's role; clinician unless given").choices(ROLES))
    .option('--name <name>', "the user's name")
    .option('--patient <id>', 'the patient in context; a Patient user is their own')
    .action(async (options: TokenOptions) => {
      checkLevels(options);
      const { issueToken } = await import('../platform/auth/index.js');
      console.log(await withDatabase('/staff/admin', (db) => issueToken(db, { ...options, clock: systemClock })));
    });
}
