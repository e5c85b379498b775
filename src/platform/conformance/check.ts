import type { CodeableConcept, Coding, Extension, Reference, Resource } from '@medplum/fhirtypes';
import { CANONICAL_BASE } from '../../core/canonical.js';
import type { Issue } from '../../core/errors.js';
import { type codesOf, LIMITS, meetsInvariant } from '../fhir/index.js';
import { childrenOf, type Element, isResource, pathOf, rootOf } from './elements.js';
import { isInSlice, matchesPattern, type Rule } from './rules.js';

/** A profile or an extension, ready to be applied. */
export interface Definition {
  /** How a message names it: `profile intake-task`. */
  label: string;
  type: string;
  rule: Rule;
  /** Where an extension may stand. */
  contexts: { path: string; holds(element: Element): boolean }[];
}

export interface Definitions {
  byUrl: ReadonlyMap<string, Definition>;
  codesOf: typeof codesOf;
}

const REFERENCED_TYPE = /(?:^|\/)([A-Z][A-Za-z]+)\/[\w.-]+(?:\/_history\/[\w.-]+)?$/;

const isOurs = (url: string): boolean => url.startsWith(`${CANONICAL_BASE}/`);
const lastPart = (url: string): string => url.slice(url.lastIndexOf('/') + 1);

function codingsIn({ type, value }: Element): Coding[] {
  return type === 'CodeableConcept' ? ((value as CodeableConcept).coding ?? []) : [value as Coding];
}

function patternInWords(pattern: unknown): string {
  if (typeof pattern === 'string') return `be ${pattern}`;
  const { system, code } = (pattern as CodeableConcept).coding?.[0] ?? (pattern as Coding);
  return `have the code ${system}|${code}`;
}

function countFault(count: number, { definition: { min = 0, max = '*' } }: Rule): string | undefined {
  if (count < min) return min === 1 ? 'is required' : `must occur at least ${min} times`;
  if (max === '*' || count <= Number(max)) return undefined;
  return max === '0' ? 'is not allowed' : `must occur at most ${max === '1' ? 'once' : `${max} times`}`;
}

function typeFault({ type, value }: Element, { definition }: Rule): string | undefined {
  if (!definition.type) return undefined;
  const allowed = definition.type.find(({ code }) => code === type);
  if (!allowed) return `must be of the type ${definition.type.map(({ code }) => code).join(' or ')}`;
  const targets = allowed.targetProfile?.map(lastPart);
  if (!targets) return undefined;
  const { reference = '', type: stated } = value as Reference;
  const target = REFERENCED_TYPE.exec(reference)?.[1] ?? stated;
  return target && !targets.includes(target) ? `must point at ${targets.join(' or ')}, not ${target}` : undefined;
}

/** One pass over a resource that is valid R4: every profile of ours that it claims, and every extension of ours in it. */
class Check {
  readonly issues: Issue[] = [];
  readonly #definitions: Definitions;

  constructor(definitions: Definitions) {
    this.#definitions = definitions;
  }

  visit(element: Element): void {
    if (isResource(element)) this.#claims(element);
    const seen: Definition[] = [];
    for (const child of childrenOf(element)) {
      if (typeof child.value !== 'object') continue;
      if (child.type === 'Extension' && isOurs((child.value as Extension).url)) this.#extension(child, element, seen);
      else this.visit(child);
    }
  }

  #report(element: Element, fault: string | undefined, { label }: { label?: string } = {}, child = ''): void {
    if (!fault || this.issues.length >= LIMITS.reportedIssues) return;
    const path = pathOf(element);
    const message = `${path}${child} ${fault}${label ? ` (${label})` : ''}.`;
    // A draft's answers meet their profile twice: they claim it, and the draft's own profile asks for it.
    if (this.issues.some((issue) => issue.message === message)) return;
    this.issues.push({ message, expression: path + child.split(':')[0] });
  }

  #claims(element: Element): void {
    for (const claim of new Set((element.value as Resource).meta?.profile)) {
      // A profile's url may have extensions and no value, and one of another publisher is not ours to judge.
      if (!claim || !isOurs(claim)) continue;
      const profile = this.#definitions.byUrl.get(claim.split('|')[0] ?? '');
      if (profile?.type === element.type) this.#apply(element, profile.rule, profile);
      else {
        const problem = profile ? `is for ${profile.type}, not ${element.type}` : 'this server does not define';
        this.#report(element, `names ${claim.slice(0, 200)}, which ${problem}`, {}, '.meta.profile');
      }
    }
  }

  #extension(element: Element, holder: Element, seen: Definition[]): void {
    const { url } = element.value as Extension;
    const extension = this.#definitions.byUrl.get(url);
    if (extension?.type !== 'Extension') {
      return this.#report(element, `has the url ${url.slice(0, 200)}, which is no extension that this server defines`);
    }
    const { contexts, rule } = extension;
    if (element.name === 'modifierExtension') this.#report(element, 'is not a modifier', extension);
    if (!contexts.some((context) => context.holds(holder))) {
      this.#report(element, `may only stand on ${contexts.map(({ path }) => path).join(', ')}`, extension);
    }
    if (seen.includes(extension)) this.#report(element, countFault(2, rule), extension);
    else seen.push(extension);
    this.#apply(element, rule, extension);
  }

  #apply(element: Element, rule: Rule, source: Definition): void {
    const fault = typeFault(element, rule) ?? this.#valueFault(element, rule);
    if (fault) return this.#report(element, fault, source);
    const profile = this.#definitions.byUrl.get(rule.definition.type?.[0]?.profile?.[0] ?? '');
    // Extensions are checked wherever they stand, by `visit`.
    if (profile && profile.type !== 'Extension') this.#apply(element, profile.rule, profile);
    if (rule.children.length > 0) {
      const children = childrenOf(element);
      for (const childRule of rule.children) {
        const repetitions = children.filter(({ name }) => name === childRule.name);
        this.#repetitions(element, repetitions, childRule, source);
      }
    }
    this.#invariants(element, rule, source);
  }

  #repetitions(parent: Element, repetitions: Element[], rule: Rule, source: Definition): void {
    const fault = countFault(repetitions.length, rule);
    if (fault) return this.#report(parent, fault, source, `.${rule.name}`);
    const slices = repetitions.map((element) => {
      this.#apply(element, rule, source);
      const slice = rule.slices.find((one) => isInSlice(element.value, rule, one));
      if (slice) this.#apply(element, slice, source);
      else if (rule.definition.slicing?.rules === 'closed') {
        this.#report(element, `must be one of ${rule.slices.map(({ name }) => name).join(', ')}`, source);
      }
      return slice;
    });
    for (const slice of rule.slices) {
      const sliceFault = countFault(slices.filter((one) => one === slice).length, slice);
      if (!sliceFault) continue;
      const told = slice.pattern ? `, which must ${patternInWords(slice.pattern)},` : '';
      this.#report(parent, sliceFault, source, `.${rule.name}:${slice.name}${told}`);
    }
  }

  #valueFault(element: Element, { pattern, definition: { binding } }: Rule): string | undefined {
    if (pattern !== undefined && !matchesPattern(element.value, pattern)) return `must ${patternInWords(pattern)}`;
    if (!binding?.valueSet) return undefined;
    const codes = this.#definitions.codesOf(binding.valueSet);
    if (!codes) throw new TypeError(`A profile is bound to ${binding.valueSet}, whose codes are not known`);
    const isBound =
      typeof element.value === 'string'
        ? codes.has(element.value)
        : codingsIn(element).some(({ system, code = '' }) => system !== undefined && codes.get(code) === system);
    return isBound ? undefined : `must be a code of ${binding.valueSet}: ${[...codes.keys()].join(', ')}`;
  }

  #invariants(element: Element, { definition: { constraint = [] } }: Rule, source: Definition): void {
    for (const { key, severity, human, expression = '' } of constraint) {
      let holder = element;
      while (holder.parent && !isResource(holder)) holder = holder.parent;
      const resource = holder.value as Resource;
      const place = { resource, container: resource, containedIds: new Set() };
      if (meetsInvariant({ key, severity, expression, description: human }, element.type, element.value, place))
        continue;
      this.#report(element, `breaks ${key}: ${human}`, source);
    }
  }
}

export function checkConformance(resource: Resource, definitions: Definitions): Issue[] {
  const check = new Check(definitions);
  check.visit(rootOf(resource));
  return check.issues;
}
