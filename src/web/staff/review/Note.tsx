import type { Dispatch, ReactElement, SetStateAction } from 'react';
import { useReview } from './context.js';
import { NoteSection } from './NoteSection.js';
import type { SectionDraft } from './SectionEditor.js';

/** The sections being rewritten, by id. */
export type Unsaved = Record<string, SectionDraft>;

interface Props {
  unsaved: Unsaved;
  onChange: Dispatch<SetStateAction<Unsaved>>;
}

export function Note({ unsaved, onChange }: Props): ReactElement {
  const { view, editable } = useReview();
  // A reloaded draft may have lost a section that is being typed in.
  const lost = Object.entries(unsaved)
    .filter(([id]) => !view.note.some((section) => section.id === id))
    .map(([id, { title }]) => ({ id, title, sentences: [], engine: 'built-in', edited: false, outdated: false }));
  const sections = [...view.note, ...lost];
  const setDraft = (id: string, draft: SectionDraft | undefined): void =>
    onChange(({ [id]: _replaced, ...others }) => (draft ? { ...others, [id]: draft } : others));
  return (
    <section className="card" aria-labelledby="note-title">
      <div className="card-header">
        <h2 id="note-title">{editable ? 'Draft note' : 'Note'}</h2>
        <p className="card-hint">Choose a sentence to see the patient’s words</p>
      </div>
      <div className="note">
        {sections.length === 0 && <p className="muted">The patient has not answered anything yet.</p>}
        {sections.map((section) => (
          <NoteSection
            key={section.id}
            section={section}
            draft={unsaved[section.id]}
            onDraft={(draft) => setDraft(section.id, draft)}
          />
        ))}
      </div>
    </section>
  );
}
