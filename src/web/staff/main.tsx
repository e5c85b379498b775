import { mount } from '../shared/mount.js';
import { App } from './App.js';
import { lastInterruption, startSession } from './session/session.js';
import { SignedOutIdle } from './session/SignedOutIdle.js';
import { SignInFailed } from './session/SignInFailed.js';
import './shell/shell.css';
import './ui/ui.css';

const interruption = lastInterruption();
if (interruption) {
  mount(<SignedOutIdle interruption={interruption} />);
} else {
  startSession().then(
    (session) => session && mount(<App session={session} />),
    (error: Error) => mount(<SignInFailed reason={error.message} />),
  );
}
