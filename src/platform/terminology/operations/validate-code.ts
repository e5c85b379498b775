import type { OperationOutcomeIssue, Parameters } from '@medplum/fhirtypes';
import { type Catalog, isVersion, splitCanonical } from '../catalog.js';
import {
  type CodeSystemIndex,
  describeMissing,
  entriesOf,
  type Entry,
  normalSystem,
  versioned,
} from '../code-systems/code-system.js';
import { displayOf, isNameOf } from '../code-systems/display.js';
import { findMember, type Members } from '../value-sets/members.js';
import { answer, type TerminologyOperation } from './definition.js';
import { agreed, type Coded, type Input, invalid } from './input.js';
import { locate } from './lookup.js';
import { codeSystemAtHand, composerFor, valueSetOf, VERSION_RULES } from './target.js';

/** What was found out about one coding. */
interface Verdict {
  valid: boolean;
  system?: CodeSystemIndex;
  entry?: Entry;
  issues: OperationOutcomeIssue[];
}

const issue = (
  severity: 'error' | 'warning',
  code: OperationOutcomeIssue['code'],
  text: string,
): OperationOutcomeIssue => ({ severity, code, details: { text } });

const wrong = (text: string): Verdict => ({ valid: false, issues: [issue('error', 'code-invalid', text)] });

/** A code outside a fragment is not confirmed, but neither is it called wrong. */
function missing(system: CodeSystemIndex, code: string): Verdict {
  const text = describeMissing(system, code);
  return system.complete ? wrong(text) : { valid: false, issues: [issue('warning', 'not-found', text)] };
}

function judge(input: Input, { display }: Coded, system: CodeSystemIndex, entry: Entry): Verdict {
  const { code } = entry;
  const issues: OperationOutcomeIssue[] = [];
  if (display !== undefined && !isNameOf(entry, display)) {
    const right = displayOf(entry, system, input.text('displayLanguage'));
    issues.push(issue('error', 'invalid', `"${display}" is not a name of the code ${code}, which is "${right}".`));
  }
  if (entry.abstract && input.flag('abstract') !== true) {
    issues.push(issue('error', 'business-rule', `The code ${code} is abstract, and cannot be selected.`));
  }
  if (entry.inactive) {
    issues.push(
      issue(input.flag('activeOnly') ? 'error' : 'warning', 'business-rule', `The code ${code} is inactive.`),
    );
  }
  return { valid: issues.every(({ severity }) => severity !== 'error'), system, entry, issues };
}

/** A CodeableConcept is valid if any of its codings is. */
function report(input: Input, verdicts: Verdict[]): Parameters {
  const accepted = verdicts.find(({ valid }) => valid);
  const { system, entry } = accepted ?? verdicts.find((verdict) => verdict.entry) ?? {};
  const issues = accepted?.issues ?? verdicts.flatMap((verdict) => verdict.issues);
  return answer([
    { name: 'result', valueBoolean: accepted !== undefined },
    { name: 'message', valueString: issues.map(({ details }) => details?.text).join(' ') || undefined },
    { name: 'display', valueString: system && entry && displayOf(entry, system, input.text('displayLanguage')) },
    { name: 'code', valueCode: entry?.code },
    { name: 'system', valueUri: system?.url || undefined },
    { name: 'version', valueString: system?.version },
    { name: 'inactive', valueBoolean: entry?.inactive || undefined },
    { name: 'issues', resource: issues.length > 0 ? { resourceType: 'OperationOutcome', issue: issues } : undefined },
  ]);
}

async function inCodeSystem(input: Input, catalog: Catalog): Promise<Parameters> {
  const atHand = await codeSystemAtHand(input, catalog);
  const named = splitCanonical(agreed('code systems', input.text('url'), input.text('system')) ?? '');
  const version = agreed('versions', named.version, input.text('version'));
  const url = named.url || atHand?.url;
  const isConcept = input.codeableConcept !== undefined;
  const defaults = { system: named.url || undefined, version, display: input.text('display') };
  const verdicts: Verdict[] = [];
  for (const coding of input.codings(defaults)) {
    if (isConcept && url && normalSystem(coding.system ?? '') !== normalSystem(url)) {
      verdicts.push(wrong(`The code ${coding.system ?? ''}|${coding.code} is not from ${url}.`));
    } else if (isConcept && !url && (await catalog.codeSystems(coding.system ?? '')).length === 0) {
      verdicts.push({
        valid: false,
        issues: [issue('warning', 'not-found', `The CodeSystem ${coding.system} is unknown here.`)],
      });
    } else {
      const { system, entry } = await locate(catalog, atHand, coding);
      verdicts.push(entry ? judge(input, coding, system, entry) : missing(system, coding.code));
    }
  }
  return report(input, verdicts);
}

async function amongMembers(input: Input, coding: Coded, all: Members[], name: string): Promise<Verdict> {
  const { code, version } = coding;
  const url = coding.system && normalSystem(coding.system);
  if (!url && input.text('code') === undefined) return wrong(`The coding of ${code} has no system.`);
  const ofSystem = all.filter(({ system }) => !url || system.url === url);
  const parts = ofSystem.filter(({ system }) => isVersion(system, version));
  if (ofSystem[0] && parts.length === 0) {
    return wrong(`The value set ${name} uses ${versioned(ofSystem[0].system)}, not version ${version}.`);
  }
  const found: Verdict[] = [];
  for (const members of parts) {
    const entry = await findMember(members, code);
    if (entry) found.push(judge(input, coding, members.system, entry));
  }
  if (new Set(found.map(({ system }) => system?.url)).size > 1) {
    throw invalid(`The code ${code} is in more than one of the value set's code systems. Name its system.`);
  }
  if (found[0]) return found.find(({ valid }) => valid) ?? found[0];
  for (const { system, open } of parts) {
    if (open && !(await entriesOf(system, [code]))[0]) return missing(system, code);
  }
  return wrong(`The code ${url ? `${url}|` : ''}${code} is not in the value set ${name}.`);
}

async function inValueSet(input: Input, catalog: Catalog): Promise<Parameters> {
  const codings = input.codings({
    system: input.text('system'),
    version: input.text('systemVersion'),
    display: input.text('display'),
  });
  const valueSet = await valueSetOf(input, catalog);
  const name = valueSet.url ? versioned(valueSet) : 'that was sent';
  // A coding's version is the one to use wherever the value set leaves the choice open.
  const pinned = codings.flatMap(({ system, version }): [string, string][] =>
    system && version ? [[normalSystem(system), version]] : [],
  );
  const members = await composerFor(input, catalog, pinned).membersOf(valueSet);
  const verdicts: Verdict[] = [];
  for (const coding of codings) verdicts.push(await amongMembers(input, coding, members, name));
  return report(input, verdicts);
}

const SHARED = ['code', 'system', 'display', 'coding', 'codeableConcept', 'abstract', 'activeOnly', 'displayLanguage'];

export const validateInCodeSystem: TerminologyOperation = {
  type: 'CodeSystem',
  code: 'validate-code',
  parameters: ['url', 'codeSystem', 'version', ...SHARED],
  run: inCodeSystem,
};

export const validateInValueSet: TerminologyOperation = {
  type: 'ValueSet',
  code: 'validate-code',
  parameters: ['url', 'valueSet', 'valueSetVersion', 'systemVersion', 'inferSystem', ...SHARED, ...VERSION_RULES],
  run: inValueSet,
};
