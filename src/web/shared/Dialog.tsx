import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';

interface Props {
  title: string;
  closeLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open while it is rendered. The browser traps focus in it, and gives it back afterwards. */
export function Dialog({ title, closeLabel = 'Close', onClose, children }: Props): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      {/* Last, so that focus starts on the dialog's own first control. */}
      <button type="button" className="button quiet icon dialog-close" aria-label={closeLabel} onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}
