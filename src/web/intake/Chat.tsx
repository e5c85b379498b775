import { type ReactElement, useState } from 'react';
import type { IntakeView } from '../../workflows/intake/patient-views.js';
import { Callout } from '../shared/Callout.js';
import { useRemembered } from '../shared/tab-storage.js';
import { AlertBar } from './AlertBar.js';
import { Answers } from './Answers.js';
import { ChatHeader } from './ChatHeader.js';
import { Composer } from './Composer.js';
import { NotedList } from './NotedList.js';
import { Thread } from './Thread.js';
import type { Conversation } from './use-interview.js';

interface Props extends Pick<Conversation, 'sending' | 'failure' | 'send'> {
  link: string;
  view: IntakeView;
}

export function Chat({ link, view, sending, failure, send }: Props): ReactElement {
  const [typed, setTyped] = useRemembered(`intake:${link}:typed`, '');
  const [ticks, setTicks] = useState({ turn: view.turn, texts: [] as string[] });
  const ticked = ticks.turn === view.turn ? ticks.texts : [];
  // Ticks and typed words are one answer, whichever button sends them.
  const composed = [...ticked, typed.trim()].filter(Boolean).join('\n');

  async function answer(text: string): Promise<void> {
    const committed = await send(text);
    // Words typed while the answer was on its way belong to the next one.
    if (committed && text === composed) setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
  }
  const choose = (text: string): void => void answer(text);
  const sendComposed = composed ? (): void => choose(composed) : undefined;

  const unsent = failure?.unsent;
  const retry = unsent && (
    <button className="button small" onClick={() => choose(unsent)}>
      Try again
    </button>
  );
  return (
    <div className="chat">
      <ChatHeader view={view} busy={sending !== undefined} onFinish={() => choose('Finish now')} />
      <main className="chat-main">
        {view.alert && view.status !== 'emergency' && <AlertBar text={view.alert} />}
        <Thread view={view} sending={sending}>
          <Answers
            view={view}
            ticked={ticked}
            onTick={(texts) => setTicks({ turn: view.turn, texts })}
            onChoose={choose}
            onSendTicked={sendComposed}
          />
        </Thread>
        <div className="chat-foot">
          {failure && (
            <Callout tone="error" action={retry}>
              {unsent && <strong>Not sent. </strong>}
              {failure.message}
            </Callout>
          )}
          <Composer
            text={typed}
            hasChoices={view.choices.length > 0}
            onChange={setTyped}
            onSend={sending === undefined ? sendComposed : undefined}
          />
        </div>
      </main>
      <aside className="card chat-noted" aria-labelledby="noted-title">
        <h2 id="noted-title">Noted so far</h2>
        <NotedList noted={view.noted} />
      </aside>
    </div>
  );
}
