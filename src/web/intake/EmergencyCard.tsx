import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessageText } from './MessageText.js';

export function EmergencyCard({ text }: { text: string }): ReactElement {
  return (
    <div className="emergency-card" role="alert">
      <p className="emergency-title">
        <TriangleAlert />
        Get help now
      </p>
      <MessageText text={text} />
    </div>
  );
}
