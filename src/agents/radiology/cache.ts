import { LRUCache } from 'lru-cache';
import type { Protocol } from './protocols.js';
import { type Concept, type Roles, UNCODED } from './schemas.js';
import { loadVocabulary } from './vocabulary/index.js';

const MOST_ENTRIES = 10_000;

interface Placement {
  roles: Roles;
  section: string;
}

/** Remembers how a combination of terms was filtered and placed. It holds ids of the vocabulary, and never a report's words. */
export class ConceptCache {
  readonly #entries = new LRUCache<string, Placement>({ max: MOST_ENTRIES });

  static #keyOf({ terms }: Concept, protocol: Protocol, engine: string): string {
    return `${protocol.id}@${protocol.version} ${loadVocabulary().version} ${engine} ${terms.join()}`;
  }

  recall(concept: Concept, protocol: Protocol, engine: string): Placement | undefined {
    return this.#entries.get(ConceptCache.#keyOf(concept, protocol, engine));
  }

  remember(concept: Concept, protocol: Protocol, engine: string): void {
    const { roles, section } = concept;
    // What an uncoded concept means is in its words, which are not in the key.
    if (!roles || !section || roles.primary === UNCODED) return;
    this.#entries.set(ConceptCache.#keyOf(concept, protocol, engine), { roles, section });
  }

  entries(): [string, Placement][] {
    return [...this.#entries.entries()];
  }
}
