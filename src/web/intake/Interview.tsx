import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../shared/EmptyState.js';
import { Loading } from '../shared/Loading.js';
import { Chat } from './Chat.js';
import { DeadLink } from './DeadLink.js';
import { EmergencyLine } from './EmergencyLine.js';
import { Finished } from './Finished.js';
import { Screen } from './Screen.js';
import { useInterview } from './use-interview.js';

interface Props {
  link: string;
  token: string;
  onExpired: () => void;
}

export function Interview({ link, token, onExpired }: Props): ReactElement {
  const { view, load, ...conversation } = useInterview(link, token, onExpired);
  const { failure } = conversation;
  if (view?.status === 'done' || view?.status === 'stopped') {
    return <Finished link={link} view={view} refusal={failure?.message} />;
  }
  if (view) return <Chat link={link} view={view} {...conversation} />;
  if (!failure) {
    return (
      <Screen>
        <Loading label="Opening your questions…" />
      </Screen>
    );
  }
  if (failure.ended) {
    return (
      <Screen>
        <DeadLink reason={failure.message} />
        <EmergencyLine />
      </Screen>
    );
  }
  const retry = (
    <button className="button primary" onClick={load}>
      Try again
    </button>
  );
  return (
    <Screen>
      <div className="card" role="alert">
        <EmptyState icon={CloudOff} title="Your questions did not load" heading="h1" action={retry}>
          {failure.message}
        </EmptyState>
      </div>
      <EmergencyLine />
    </Screen>
  );
}
