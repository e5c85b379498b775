import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { BrowserRouter, Navigate, Route, Routes } from 'react-router';
import type { LaunchView } from '../../workflows/ehr/views.js';
import { SessionContext } from '../staff/session/context.js';
import type { Session } from '../staff/session/session.js';
import { Announcer } from '../staff/shell/Announcer.js';
import { EmbeddedReview } from './EmbeddedReview.js';
import { addressOf } from './handshake.js';
import { Overview } from './Overview.js';
import { PatientFrame } from './PatientFrame.js';
import { PortalPage } from './PortalPage.js';

const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', retry: false }, mutations: { networkMode: 'always' } },
});

export function App({ session, launch }: { session: Session; launch: LaunchView }): ReactElement {
  return (
    <SessionContext value={session}>
      <QueryClientProvider client={queryClient}>
        <Announcer>
          <BrowserRouter basename={addressOf(launch.id).pathname}>
            <Routes>
              <Route element={<PatientFrame launch={launch} />}>
                <Route index element={launch.user.role === 'patient' ? <PortalPage /> : <Overview launch={launch} />} />
                <Route path="reviews/:taskId" element={<EmbeddedReview />} />
                <Route path="*" element={<Navigate to="/" replace />} />
              </Route>
            </Routes>
          </BrowserRouter>
        </Announcer>
      </QueryClientProvider>
    </SessionContext>
  );
}
