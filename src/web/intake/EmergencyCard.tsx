import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessageText } from './MessageText.js';
import { useWording } from './wording.js';

export function EmergencyCard({ text }: { text: string }): ReactElement {
  const { say } = useWording();
  return (
    <div className="emergency-card" role="alert">
      <p className="emergency-title">
        <TriangleAlert />
        {say('getHelp')}
      </p>
      <MessageText text={text} />
    </div>
  );
}
