import { Link2Off } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { EmptyState } from '../shared/EmptyState.js';
import { useRemembered } from '../shared/tab-storage.js';
import { BirthDateGate } from './BirthDateGate.js';
import { EmergencyLine } from './EmergencyLine.js';
import { Interview } from './Interview.js';
import { Screen } from './Screen.js';

/** `link` is the secret in the address's fragment, which browsers send to no server. */
export function IntakePage({ link }: { link: string }): ReactElement {
  const [token, setToken] = useRemembered<string | undefined>(`intake:${link}:token`, undefined);
  const forgetToken = useCallback(() => setToken(undefined), [setToken]);
  if (token) return <Interview link={link} token={token} onExpired={forgetToken} />;
  return (
    <Screen>
      {link ? (
        <BirthDateGate link={link} onOpened={setToken} />
      ) : (
        <div className="card">
          <EmptyState icon={Link2Off} title="This link is not complete" heading="h1">
            Open the whole link that your clinic gave you, or ask them for a new one.
          </EmptyState>
        </div>
      )}
      <EmergencyLine />
    </Screen>
  );
}
