import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Crashed } from './Crashed.js';
import './base.css';
import './controls.css';
import './surfaces.css';

export function mount(app: ReactElement, crashed = (): ReactElement => <Crashed />): void {
  const root = createRoot(document.body.appendChild(document.createElement('div')), {
    // React would leave the page blank.
    onUncaughtError(error): void {
      reportError(error);
      root.render(crashed());
    },
  });
  root.render(app);
}
