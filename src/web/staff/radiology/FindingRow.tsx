import { clsx } from 'clsx';
import { type LucideIcon, Pencil, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReviewFinding } from '../../../workflows/radiology/views.js';
import { Badge } from '../ui/Badge.js';
import { codeLabel, toneOf } from './findings.js';
import { useReport } from './context.js';
import { FindingLink } from './FindingLink.js';

export function FindingRow({ finding }: { finding: ReviewFinding }): ReactElement {
  const { editable, quickEdit, openForm } = useReport();
  const { id, label, codes, site, critical, dropped, byStaff } = finding;
  const action = (verb: string, Icon: LucideIcon, onClick: () => void): ReactElement => (
    <button className="button small quiet icon" aria-label={`${verb} ${label}`} title={verb} onClick={onClick}>
      <Icon />
    </button>
  );
  const shownCodes = [...codes, ...(site?.codes.slice(0, 1) ?? [])];
  return (
    <li className={clsx('fact finding', toneOf([finding]), { dropped })} tabIndex={-1}>
      <div className="fact-line">
        <div className="fact-body">
          <FindingLink findings={[id]}>{label}</FindingLink>
          {critical && !dropped && <Badge tone="danger">Critical</Badge>}
          {dropped && <Badge>Dropped</Badge>}
          {byStaff && <Badge tone="info">By staff</Badge>}
          <p className="finding-codes">
            {codes.length === 0 && <span className="fact-code">Not coded</span>}
            {shownCodes.map((code, at) => (
              <span key={at} className="fact-code" title={code.display}>
                {at >= codes.length && 'Site '}
                {codeLabel(code)}
              </span>
            ))}
          </p>
        </div>
        {editable && (
          <div className="fact-actions">
            {!dropped && action('Correct', Pencil, () => openForm({ finding }))}
            {dropped
              ? action('Restore', Undo2, () => quickEdit({ action: 'restore', finding: id }, `${label} restored.`))
              : action('Drop', Trash2, () => quickEdit({ action: 'drop', finding: id }, `${label} dropped.`))}
          </div>
        )}
      </div>
    </li>
  );
}
