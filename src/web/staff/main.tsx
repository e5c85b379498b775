import { mount } from '../shared/mount.js';
import { App } from './App.js';
import { startSession } from './session/session.js';
import { SignInFailed } from './session/SignInFailed.js';
import './shell/shell.css';
import './ui/ui.css';

startSession().then(
  (session) => session && mount(<App session={session} />),
  (error: Error) => mount(<SignInFailed reason={error.message} />),
);
