import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Cite } from './Cite.js';
import { useReview } from './context.js';

export function RedFlags(): ReactElement | undefined {
  const { redFlags } = useReview().view;
  if (redFlags.length === 0) return undefined;
  return (
    <section className="card red-flags" aria-label="Red flags raised">
      <h2>
        <TriangleAlert />
        {redFlags.length === 1 ? 'Red flag' : 'Red flags'}
      </h2>
      <ul>
        {redFlags.map(({ label, evidence }, index) => (
          <li key={index}>
            <Cite source={{ key: `flag ${index}`, evidence: [evidence] }}>
              <strong>{label}</strong> <q>{evidence.quote}</q>
            </Cite>
          </li>
        ))}
      </ul>
    </section>
  );
}
