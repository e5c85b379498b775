import type { ReactElement } from 'react';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { NotForRole } from '../ui/NotForRole.js';
import { Directory } from './Directory.js';
import { Overrides } from './Overrides.js';
import './triage.css';

export function DepartmentsPage(): ReactElement {
  const { user } = useSession();
  if (!may(user, 'see-departments'))
    return <NotForRole>Departments are for clinical staff and administrators.</NotForRole>;
  return (
    <div className="page narrow">
      <title>Departments · Anteroom</title>
      <div className="page-header">
        <div>
          <h1>Departments</h1>
          <p>Where triage can send a patient, and where clinicians chose otherwise.</p>
        </div>
      </div>
      <Overrides />
      <Directory />
    </div>
  );
}
