import { ArrowUp } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';

const MAX_LENGTH = 4000;

interface Props {
  text: string;
  hasChoices: boolean;
  onChange: (text: string) => void;
  /** Missing while there is nothing to send. */
  onSend?: () => void;
}

export function Composer({ text, hasChoices, onChange, onSend }: Props): ReactElement {
  // No maxLength, which would cut pasted text without a word.
  const excess = text.trim().length - MAX_LENGTH;
  const send = excess > 0 ? undefined : onSend;

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send?.();
  }
  return (
    <div>
      {excess > 0 && (
        <p className="field-problem composer-problem" role="alert">
          A message can hold {MAX_LENGTH.toLocaleString('en')} characters. Please shorten this one, or send it in parts.
        </p>
      )}
      <div className="composer">
        <textarea
          aria-label="Your answer"
          aria-invalid={excess > 0}
          placeholder={hasChoices ? 'Or type your answer' : 'Type your answer'}
          rows={1}
          dir="auto"
          enterKeyHint="send"
          autoComplete="off"
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <button
          className="button primary icon"
          aria-label="Send"
          aria-disabled={!send}
          // Focus stays in the text box, so that a phone's keyboard stays open.
          onMouseDown={(event) => event.preventDefault()}
          onClick={send}
        >
          <ArrowUp />
        </button>
      </div>
    </div>
  );
}
