import type { ValueSet } from '@medplum/fhirtypes';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useCombobox } from 'downshift';
import type { ReactElement } from 'react';
import type { Code } from '../../../workflows/intake/views.js';
import { useSession } from '../session/context.js';
import { codeName } from './facts.js';

const MIN_LETTERS = 2;
const SUGGESTIONS = 8;

/** What is typed, and the code if one was picked. Typing again unpicks it. */
export interface Pick {
  text: string;
  code?: Code;
}

interface Props {
  label: string;
  hint: string;
  valueSet: string;
  value: Pick;
  onChange: (value: Pick) => void;
}

export function CodePicker({ label, hint, valueSet, value, onChange }: Props): ReactElement {
  const { api } = useSession();
  const filter = value.text.trim();
  const searching = filter.length >= MIN_LETTERS && !value.code;
  const { data, error, isFetching } = useQuery({
    queryKey: ['expand', valueSet, filter],
    queryFn: async (): Promise<Code[]> => {
      const parameters = new URLSearchParams({ url: valueSet, filter, count: String(SUGGESTIONS) });
      const { expansion } = await api<ValueSet>(`fhir/ValueSet/$expand?${parameters}`);
      return (expansion?.contains ?? []).flatMap(({ system, code, display }) =>
        system && code ? [{ system, code, display: display ?? code }] : [],
      );
    },
    enabled: searching,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const items = (searching && data) || [];
  const { isOpen, highlightedIndex, getLabelProps, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items,
    inputValue: value.text,
    selectedItem: null,
    itemToString: (item) => item?.display ?? '',
    onSelectedItemChange: ({ selectedItem }) =>
      selectedItem && onChange({ text: selectedItem.display, code: selectedItem }),
  });
  const showsList = isOpen && items.length > 0;

  let remark = hint;
  if (value.code) remark = codeName(value.code);
  else if (searching && error) remark = `Codes cannot be searched: ${error.message}`;
  else if (searching && !isFetching && items.length === 0) remark = `No code matches. ${hint}`;

  return (
    <div className="field code-picker">
      <label {...getLabelProps()}>{label}</label>
      <input
        {...getInputProps({
          'aria-expanded': showsList,
          onChange: (event) => onChange({ text: event.currentTarget.value }),
        })}
      />
      <ul {...getMenuProps({ hidden: !showsList })}>
        {showsList &&
          items.map((item, index) => (
            <li
              key={`${item.system}|${item.code}`}
              {...getItemProps({ item, index })}
              className={clsx({ highlighted: index === highlightedIndex })}
            >
              {item.display} <span className="fact-code">{codeName(item)}</span>
            </li>
          ))}
      </ul>
      <output className="field-hint">{remark}</output>
    </div>
  );
}
