import { createContext, type ReactElement, type ReactNode, use, useCallback, useState } from 'react';

type Manner = 'polite' | 'assertive';
type Announce = (text: string, manner?: Manner) => void;

const AnnounceContext = createContext<Announce>(() => {});

/** Tells screen readers of a change that others can see. */
export function useAnnounce(): Announce {
  return use(AnnounceContext);
}

export function Announcer({ children }: { children: ReactNode }): ReactElement {
  const [said, setSaid] = useState({ polite: { text: '', times: 0 }, assertive: { text: '', times: 0 } });
  const announce = useCallback<Announce>((text, manner = 'polite') => {
    setSaid((before) => ({ ...before, [manner]: { text, times: before[manner].times + 1 } }));
  }, []);
  return (
    <AnnounceContext value={announce}>
      {children}
      {(['polite', 'assertive'] as const).map((manner) => (
        <div key={manner} className="visually-hidden announcer" aria-live={manner}>
          {/* A new node, so that the same words are read again. */}
          <p key={said[manner].times}>{said[manner].text}</p>
        </div>
      ))}
    </AnnounceContext>
  );
}
