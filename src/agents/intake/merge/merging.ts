import type { Answer, AnswerValue, Field, Sheet } from '../../../clinical/forms/index.js';
import type { FactKind } from '../../../clinical/language/index.js';
import { amendMeaning, ASKED, ASKING, type Engine, REMARK, SOURCE, WORDS } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { type Finding, findingsOf } from '../findings.js';
import type { Ask, Exchange, Interpretation } from '../update.js';

/** One message being merged into the response. */
export class Merging {
  readonly sheet: Sheet;
  readonly content: IntakeContent;
  readonly asks: Ask[];
  readonly text: string;
  readonly isLate: boolean;
  readonly turn: number;
  readonly heard: Interpretation;
  /** Whether anything but unplaced words was recorded. */
  changed = false;
  /** The model that gave the update in hand, if one did. */
  by?: Engine;
  #count = 0;

  constructor(
    { sheet, asks, text, isLate = false }: Exchange,
    turn: number,
    heard: Interpretation,
    content: IntakeContent,
  ) {
    this.sheet = sheet;
    this.content = content;
    this.asks = asks;
    this.text = text;
    this.isLate = isLate;
    this.turn = turn;
    this.heard = heard;
  }

  findings(kind?: FactKind): Finding[] {
    return findingsOf(this.sheet, this.content.terminology).filter(
      (finding) => (kind ?? finding.kind) === finding.kind,
    );
  }

  isAsking(linkId: string): boolean {
    return this.asks.some(({ field, doubted }) => field.item.linkId === linkId && !doubted);
  }

  /** An answer that cites its words. It takes over the id of one that it replaces, which a clinician's edit may name. */
  answer(quote: string, value: AnswerValue = {}, replaced?: Answer): Answer {
    const answer: Answer = { id: replaced?.id ?? this.#nextId(), ...value };
    SOURCE.set(answer, { ...(this.by ?? { engine: this.heard.engine }), turn: this.turn, quote });
    this.changed = true;
    return answer;
  }

  /** Adds words to an answer, unless it cites them already. */
  remark(answer: Answer, quote: string): void {
    if ([SOURCE.get(answer), ...REMARK.all(answer)].some((said) => said?.quote?.includes(quote))) return;
    REMARK.add(answer, { turn: this.turn, quote });
    this.changed = true;
  }

  /** Leaves a fact standing, to be put to the patient, since they have now said otherwise. */
  contradict(answer: Answer, quote: string): void {
    amendMeaning(answer, { doubt: 'contradicted' });
    ASKED.set(answer);
    ASKING.set(answer);
    this.remark(answer, quote);
    this.changed = true;
  }

  /** Empties an item, so that it is asked again. */
  reopen(field: Field): void {
    this.sheet.setAnswers(field, []);
    ASKING.set(field.node);
    this.changed = true;
  }

  /** Keeps words that have no place in the form, for the clinician to read. */
  keep(quote: string, turn = this.turn): void {
    const { response } = this.sheet;
    const [ask] = this.asks;
    const kept = WORDS.all(response);
    if (kept.some((words) => words.quote === quote || (words.turn === turn && words.quote.includes(quote)))) return;
    const linkId = ask?.doubted || turn !== this.turn ? undefined : ask?.field.item.linkId;
    const others = kept.filter((words) => words.turn !== turn || !quote.includes(words.quote));
    WORDS.set(response, ...others, { id: this.#nextId(), turn, quote, linkId });
  }

  /** Forgets the words kept for this question that the message holds anyway, once it is stored whole. */
  releaseWords(): void {
    const { response } = this.sheet;
    const asked = this.asks[0]?.field.item.linkId;
    WORDS.set(
      response,
      ...WORDS.all(response).filter(({ linkId, quote }) => linkId !== asked || !this.text.includes(quote)),
    );
  }

  #nextId(): string {
    return `t${this.turn}-${++this.#count}`;
  }
}
