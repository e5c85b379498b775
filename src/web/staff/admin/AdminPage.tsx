import type { ReactElement } from 'react';
import { Ehrs } from '../ehr/Ehrs.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { NotForRole } from '../ui/NotForRole.js';
import { Clients } from './Clients.js';
import { Keys } from './Keys.js';
import { Tokens } from './Tokens.js';
import { Users } from './Users.js';
import './admin.css';

export function AdminPage(): ReactElement {
  const { user } = useSession();
  if (!may(user, 'administer')) return <NotForRole>Only administrators manage users and clients.</NotForRole>;
  return (
    <div className="page narrow">
      <title>Admin · Anteroom</title>
      <div className="page-header">
        <div>
          <h1>Admin</h1>
          <p>Who can sign in, and which apps can connect.</p>
        </div>
      </div>
      <Users />
      <Clients />
      <Ehrs />
      <Tokens />
      <Keys />
    </div>
  );
}
