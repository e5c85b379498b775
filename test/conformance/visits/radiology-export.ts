import { readFileSync } from 'node:fs';
import { createRadiology, toFhir } from '../../../src/agents/radiology/index.js';

/** Loads what `anteroom radiology --format fhir` writes, as a data team would. */
export async function play({ call }) {
  for (const id of ['intensive-care', 'outpatient']) {
    const text = readFileSync(new URL(`../../../examples/reports/${id}.txt`, import.meta.url), 'utf8');
    const { diagnosticReport, observations } = toFhir((await createRadiology().structure(text)).report, { text, id });
    const entry = [...observations, diagnosticReport].map((resource) => ({
      resource,
      request: { method: 'PUT', url: `${resource.resourceType}/${resource.id}` },
    }));
    await call('/fhir', { resourceType: 'Bundle', type: 'transaction', entry });
  }
}
