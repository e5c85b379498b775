import { Phone } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { request } from '../shared/request.js';

const WITHOUT_SERVER = 'In an emergency, call your local emergency number now.';

export function EmergencyLine(): ReactElement | undefined {
  const [line, setLine] = useState<string>();
  useEffect(() => {
    request<{ emergency: string }>('api/intake/notice').then(
      ({ emergency }) => setLine(emergency),
      () => setLine(WITHOUT_SERVER),
    );
  }, []);
  if (!line) return undefined;
  return (
    <p className="emergency-line">
      <Phone />
      {line}
    </p>
  );
}
