import { type ReactElement, type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { PageView } from '../../workflows/intake/patient-views.js';
import { saying } from '../shared/labels.js';
import { fetchPage, WordingContext } from './wording.js';

interface Props {
  initial: PageView;
  onChange: (page: PageView) => void;
  children: ReactNode;
}

export function WordingProvider({ initial, onChange, children }: Props): ReactElement {
  const [page, setPage] = useState(initial);
  const wanted = useRef(initial.language);
  const fetched = useRef(new Map([[initial.language, initial]]));

  const switchTo = useCallback(async (language: string): Promise<void> => {
    wanted.current = language;
    const next = fetched.current.get(language) ?? (await fetchPage(language));
    fetched.current.set(language, next);
    if (wanted.current === language) setPage(next);
  }, []);

  const wording = useMemo(() => ({ ...page, say: saying(page.labels), switchTo }), [page, switchTo]);
  useLayoutEffect(() => {
    document.documentElement.lang = page.language;
    document.title = saying(page.labels)('title');
    onChange(page);
  }, [page, onChange]);
  return <WordingContext value={wording}>{children}</WordingContext>;
}
