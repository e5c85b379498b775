import type { CharacterSettings, TeachingCase } from './case/schema.js';
import { type Character, characterOf } from './character.js';
import { buildMemory, type Memory } from './memory/memory.js';

export interface Patient {
  character: Character;
  memory: Memory;
}

const memories = new WeakMap<TeachingCase, Map<string, Memory>>();

/** A case's memory is built once for each voice, and kept for as long as the caller keeps the case. */
export function patientOf(teachingCase: TeachingCase, settings?: CharacterSettings): Patient {
  const character = characterOf(teachingCase, settings);
  const voice = `${character.age} ${character.sex}`;
  const byVoice = memories.get(teachingCase) ?? new Map<string, Memory>();
  const memory = byVoice.get(voice) ?? buildMemory(teachingCase, character);
  memories.set(teachingCase, byVoice.set(voice, memory));
  return { character, memory };
}
