import { useQuery } from '@tanstack/react-query';
import { useCombobox } from 'downshift';
import type { ReactElement } from 'react';
import type { Term } from '../../../workflows/radiology/views.js';
import { useSession } from '../session/context.js';
import { codeLabel } from './findings.js';

/** What is typed, and the term if one was picked. Typing again unpicks it. */
export interface Picked {
  text: string;
  term?: Pick<Term, 'id' | 'kind' | 'codes'>;
}

interface Props {
  label: string;
  hint: string;
  kind: 'finding' | 'site';
  value: Picked;
  onChange: (value: Picked) => void;
}

/** Searches the radiology vocabulary, whose terms may be several RadLex codes and so are in no value set. */
export function TermPicker({ label, hint, kind, value: { text, term }, onChange }: Props): ReactElement {
  const { api } = useSession();
  const search = term ? '' : text.trim();
  const { data, error } = useQuery({
    queryKey: ['terms', kind, search],
    queryFn: () => api<{ terms: Term[] }>(`api/reports/terms?${new URLSearchParams({ text: search, kind })}`),
    enabled: search !== '',
    placeholderData: (previous) => previous,
  });
  const terms = (search && data?.terms) || [];
  const box = useCombobox({
    items: terms,
    inputValue: text,
    selectedItem: null,
    itemToString: (item) => item?.name ?? '',
    onSelectedItemChange: ({ selectedItem: item }) => item && onChange({ text: item.name, term: item }),
  });
  const shown = box.isOpen ? terms : [];
  const input = box.getInputProps({
    maxLength: 200,
    'aria-expanded': shown.length > 0,
    onChange: ({ currentTarget }) => onChange({ text: currentTarget.value }),
  });
  return (
    <div className="field code-picker">
      <label {...box.getLabelProps()}>{label}</label>
      <input {...input} />
      <ul {...box.getMenuProps({ hidden: shown.length === 0 })}>
        {shown.map((item, index) => (
          <li
            key={item.id}
            {...box.getItemProps({ item, index })}
            className={index === box.highlightedIndex ? 'highlighted' : ''}
          >
            {item.name} <span className="fact-code">{item.codes[0]?.code}</span>
          </li>
        ))}
      </ul>
      <output className="field-hint">{term?.codes.map(codeLabel).join(' · ') ?? error?.message ?? hint}</output>
    </div>
  );
}
