import { isJsonObject } from '../json.js';

/** A place in a resource that can name another entry of its bundle. */
export interface Link {
  text: string;
  /** Whether it is a `Reference.reference`, and not some other URL. */
  isReference: boolean;
  replace(text: string): void;
}

const URL_KEYS = new Set(['url', 'uri', 'valueUri', 'valueUrl']);

function narrativeLinks(holder: Record<string, unknown>, div: string): Link[] {
  return [...div.matchAll(/(?<=\s(?:href|src)=")[^"]+/g)].map(([text]) => ({
    text,
    isReference: false,
    replace: (target) => void (holder.div = (holder.div as string).replaceAll(`="${text}"`, () => `="${target}"`)),
  }));
}

/** The links of a resource that has not been validated yet. A Bundle's own are about its own entries, so it has none. */
export function linksIn(node: unknown, links: Link[] = []): Link[] {
  if (Array.isArray(node)) for (const item of node) linksIn(item, links);
  if (!isJsonObject(node) || node.resourceType === 'Bundle') return links;
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== 'string') linksIn(value, links);
    else if (key === 'div') for (const link of narrativeLinks(node, value)) links.push(link);
    // A resource's own `url` is its canonical name, which often equals its fullUrl.
    else if (key === 'reference' || (URL_KEYS.has(key) && !node.resourceType)) {
      links.push({ text: value, isReference: key === 'reference', replace: (target) => void (node[key] = target) });
    }
  }
  return links;
}

/** The fullUrl that a link means, seen from the entry at `fullUrl`. */
export function absoluteLink({ text, isReference }: Link, fullUrl: string | undefined): string {
  const base = /^(https?:\/\/.+\/)[A-Z][A-Za-z]+\/[^/]+$/.exec(fullUrl ?? '')?.[1];
  return base && isReference && /^[A-Z][A-Za-z]+\/[^/]+$/.test(text) ? base + text : text;
}

export const isPlaceholder = ({ text, isReference }: Link): boolean => isReference && /^urn:(uuid|oid):/.test(text);
