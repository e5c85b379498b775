import { type Answer, isSameValue } from '../../../clinical/forms/index.js';
import { amendMeaning, ASKED, ASKING, MEANING, SOURCE } from '../annotations.js';
import { fileEntry, refile, setPart, unfile } from '../filing.js';
import { type Finding, findingsOf, implies, isEstablished, isSameThing, partIn, rulesOut } from '../findings.js';
import { LINK, listFor, PARTS } from '../items.js';
import type { FindingUpdate } from '../update.js';
import type { Merging } from './merging.js';
import { narrowPlace } from './place.js';

/** Adds what the update says about an entry: its place and its parts. */
function describe(merging: Merging, answer: Answer, list: string, update: FindingUpdate): void {
  if (update.place) narrowPlace(answer, update.concept, update.place, merging.content.terminology);
  for (const part of PARTS) {
    const given = update.parts?.[part];
    const earlier = partIn(answer, part);
    if (!given || (earlier && isSameValue(earlier, given.value))) continue;
    const partAnswer = merging.answer(given.quote, given.value);
    amendMeaning(partAnswer, { wording: given.wording });
    setPart(answer, list, part, partAnswer);
  }
}

function add(merging: Merging, update: FindingUpdate, inherited?: Answer['item']): void {
  const { kind, stopped, concept, text, quote, doubt } = update;
  // Until the patient confirms a doubtful reading, it is listed as uncertain.
  const standing = { kind, stopped, status: doubt ? 'uncertain' : update.status } as const;
  const answer: Answer = { ...merging.answer(quote), item: inherited };
  amendMeaning(answer, { said: concept && text, doubt });
  describe(merging, answer, listFor(standing), update);
  const entry = { ...standing, coding: concept?.coding, text };
  if (!fileEntry(merging.sheet, entry, answer, merging.content.terminology)) merging.keep(quote);
}

/** Leaves a fact standing, to be put to the patient, since they have now said its opposite. */
function contradict(merging: Merging, { answer }: Finding, quote: string): void {
  amendMeaning(answer, { doubt: 'contradicted' });
  ASKED.set(answer);
  ASKING.set(answer);
  merging.remark(answer, quote);
  merging.changed = true;
}

/** "Not diarrhea, I meant constipation": the complaint changes, and what was said about its course stays. */
function replaceComplaint(merging: Merging, complaint: Finding): boolean {
  const { sheet, content, heard, turn } = merging;
  const replacement = findingsOf(sheet, content.terminology).find(
    (one) => one.kind === 'symptom' && isEstablished(one) && !one.complaint && SOURCE.get(one.answer)?.turn === turn,
  );
  if (!heard.corrects || !replacement) return false;
  unfile(sheet, replacement);
  const { id, extension } = replacement.answer;
  sheet.setAnswers(complaint.field, [{ id, extension, valueCoding: replacement.coding }]);
  return true;
}

function revise(merging: Merging, earlier: Finding, update: FindingUpdate): void {
  const { sheet, heard } = merging;
  if (update.doubt === 'guess' || (update.status === 'uncertain' && !heard.corrects)) {
    return merging.remark(earlier.answer, update.quote);
  }
  if (update.status === earlier.status && !update.doubt) {
    amendMeaning(earlier.answer, { doubt: undefined });
    return describe(merging, earlier.answer, earlier.field.item.linkId, update);
  }
  const takesBack = heard.corrects || update.stopped || earlier.doubt;
  if (earlier.status === 'present' && (!takesBack || update.doubt)) return contradict(merging, earlier, update.quote);
  if (!(earlier.complaint && replaceComplaint(merging, earlier))) unfile(sheet, earlier);
  add(merging, update, earlier.answer.item);
}

/** Keeps "no allergies" and a named allergy from both standing. False if the update itself must give way. */
function reconcileAllergies(merging: Merging, update: FindingUpdate, allergies: Finding[]): boolean {
  const standing = allergies.filter(({ status }) => status !== 'absent');
  for (const none of standing.filter((one) => rulesOut(one, update))) unfile(merging.sheet, none);
  const named = standing.filter((one) => rulesOut(update, one));
  // Otherwise it is the answer to "any other allergies?".
  if (merging.heard.corrects) for (const allergy of named) contradict(merging, allergy, update.quote);
  return named.length === 0;
}

export function mergeFinding(merging: Merging, update: FindingUpdate): void {
  const {
    sheet,
    content: { terminology },
  } = merging;
  const { kind, status, concept, text, quote } = update;
  // Only a guess that something is present is worth a question.
  if (update.doubt === 'guess' && status !== 'present') return merging.keep(quote);
  // "I think it's a UTI" is an idea about today, and no part of the past history.
  const isIdea =
    kind === 'condition' && status === 'uncertain' && merging.asks[0]?.field.item.linkId === LINK.complaint;
  if (isIdea)
    return merging.keep(
      merging.text
        .split(/[.!?\n]/)
        .find((sentence) => sentence.includes(quote))
        ?.trim() ?? quote,
    );
  const peers = findingsOf(sheet, terminology).filter((finding) => finding.kind === kind);
  if (kind === 'allergy' && status !== 'absent' && !update.doubt && !reconcileAllergies(merging, update, peers)) return;

  const relative = update.parts?.relative?.value;
  const earlier = peers.find((finding) => {
    const itsRelative = partIn(finding.answer, 'relative');
    return (
      isSameThing(finding, concept?.coding, text) && (!relative || !itsRelative || isSameValue(itsRelative, relative))
    );
  });
  if (earlier) return revise(merging, earlier, update);

  if (kind === 'symptom' && status === 'absent' && !update.doubt) {
    // "No other joint pain" does not deny the knee pain, and cannot be charted beside it.
    if (peers.some((peer) => peer.status === 'present' && implies(peer.concept, concept, terminology)))
      return merging.keep(quote);
  } else if (kind === 'symptom' && status === 'present' && !update.doubt) {
    const denials = peers.filter((peer) => peer.status === 'absent' && implies(concept, peer.concept, terminology));
    for (const denial of denials) unfile(sheet, denial);
  }
  add(merging, update);
}

/** Applies the patient's yes or no to a doubtful reading. */
export function mergeConfirmation(merging: Merging, doubted: Answer, confirmed: boolean, quote: string): void {
  const {
    sheet,
    content: { terminology },
  } = merging;
  const finding = findingsOf(sheet, terminology).find(({ answer }) => answer === doubted);
  if (!finding?.doubt) return;
  const { kind, concept, name, doubt } = finding;
  const original = SOURCE.get(doubted)?.quote ?? quote;
  merging.changed = true;
  if (confirmed) {
    amendMeaning(doubted, { doubt: undefined, said: doubt === 'guess' ? undefined : MEANING.get(doubted)?.said });
    refile(sheet, finding, { status: 'present' }, terminology);
    const peers = findingsOf(sheet, terminology).filter((peer) => peer.kind === kind);
    for (const peer of peers) {
      const isDenial = kind === 'symptom' && peer.status === 'absent' && implies(concept, peer.concept, terminology);
      if (isDenial || (kind === 'allergy' && rulesOut(peer, finding))) unfile(sheet, peer);
    }
    return;
  }
  unfile(sheet, finding);
  if (doubt === 'guess') merging.keep(original, SOURCE.get(doubted)?.turn);
  else add(merging, { type: 'finding', kind, status: 'absent', concept, text: name, quote });
}
