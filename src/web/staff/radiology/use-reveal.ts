import { type RefObject, useEffect, useRef } from 'react';
import { type Selection, useReport } from './context.js';

/** Scrolls what is chosen into sight inside this element, whenever it was chosen `from` the other half of the page. */
export function useReveal(from: Selection['from']): RefObject<HTMLElement | null> {
  const { selection } = useReport();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (selection?.from === from) ref.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [selection, from]);
  return ref;
}
