import { LogOut } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router';
import { Brand } from '../../shared/Brand.js';
import { useSession } from '../session/context.js';
import { may, ROLE_NAMES } from '../session/roles.js';
import { RedFlagWatch } from '../worklist/RedFlagWatch.js';

export function Shell(): ReactElement {
  const { user, signOut } = useSession();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <>
      <header className="top-bar">
        <button className="button skip-link" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <Brand />
        <nav aria-label="Main">
          {may(user, 'see-worklist') && (
            <NavLink to="/" end>
              Worklist
            </NavLink>
          )}
          {may(user, 'start-intake') && <NavLink to="/patients">Patients</NavLink>}
          {may(user, 'administer') && <NavLink to="/admin">Admin</NavLink>}
        </nav>
        <p className="top-bar-user">
          <strong>{user.name}</strong>
          <span className="muted">{ROLE_NAMES[user.role]}</span>
        </p>
        <button className="button quiet small" onClick={signOut}>
          <LogOut />
          Sign out
        </button>
      </header>
      {may(user, 'see-worklist') && <RedFlagWatch />}
      <main ref={main} key={pathname} tabIndex={-1}>
        <Outlet />
      </main>
    </>
  );
}
