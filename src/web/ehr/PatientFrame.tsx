import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { Link, Outlet, useLocation, useNavigate } from 'react-router';
import type { LaunchView } from '../../workflows/ehr/views.js';
import { BASE_URL } from '../shared/request.js';
import { describePatient } from '../staff/format.js';
import { may, ROLE_NAMES } from '../staff/session/roles.js';
import { RedFlagWatch } from '../staff/worklist/RedFlagWatch.js';
import { useWorklist } from '../staff/worklist/use-worklist.js';

/** The banner that says whose chart this is, over every page and whatever has been scrolled. */
export function PatientFrame({ launch }: { launch: LaunchView }): ReactElement {
  const { patient, user, ehr, taskId } = launch;
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const banner = useRef<HTMLElement>(null);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);
  // The poll also notices when the launch has ended.
  useWorklist({ poll: true });

  const followCard = useEffectEvent(() => {
    if (taskId && pathname === '/' && may(user, 'review')) void navigate(`/reviews/${taskId}`);
  });
  useEffect(() => followCard(), []);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  // The review's own banner sticks below this one, which wraps in a narrow frame.
  useEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() =>
      style.setProperty('--frame-top-height', `${banner.current?.offsetHeight}px`),
    );
    if (banner.current) observer.observe(banner.current);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      <header ref={banner} className="frame-top">
        <div className="patient-strip">
          <p>
            <strong>{patient.name}</strong> {describePatient(patient)}
          </p>
          <p className="patient-strip-user">
            {user.role === 'patient' ? ehr.name : `${user.name} · ${ROLE_NAMES[user.role]} · ${ehr.name}`}
          </p>
          {pathname !== '/' && <Link to="/">All intakes</Link>}
          {ehr.isSelf && <a href={new URL('staff/', BASE_URL).href}>Back to the clinic</a>}
        </div>
        {may(user, 'see-worklist') && <RedFlagWatch />}
      </header>
      <main ref={main} key={pathname} tabIndex={-1}>
        <Outlet />
      </main>
    </>
  );
}
