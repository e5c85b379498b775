import { createContext, use } from 'react';
import type { ReportEdit, ReportView, ReviewFinding, Unmatched } from '../../../workflows/radiology/views.js';
import type { ReportActions } from './use-report.js';

/** What the finding form starts from. With neither, it adds a finding from nothing. */
export interface Editing {
  finding?: ReviewFinding;
  sentence?: Unmatched;
}

/** `from` says which half of the page was used, so that the other half scrolls. */
export interface Selection {
  findings: string[];
  from: 'text' | 'findings';
}

interface Report {
  view: ReportView;
  actions: ReportActions;
  editable: boolean;
  selection?: Selection;
  select: (selection: Selection) => void;
  /** Applies an edit, and announces `done` or shows why it failed. */
  quickEdit: (edit: ReportEdit, done: string) => void;
  openForm: (editing: Editing) => void;
}

export const ReportContext = createContext<Report | undefined>(undefined);

export function useReport(): Report {
  const report = use(ReportContext);
  if (!report) throw new Error('useReport needs a ReportContext above it');
  return report;
}
