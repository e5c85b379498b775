import type { Answer, AnswerValue, Sheet } from '../../../clinical/forms/index.js';
import { type Engine, REMARK, SOURCE, WORDS } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import type { Ask, Exchange, Interpretation } from '../update.js';

/** One message being merged into the response. */
export class Merging {
  readonly sheet: Sheet;
  readonly content: IntakeContent;
  readonly asks: Ask[];
  readonly text: string;
  readonly turn: number;
  readonly heard: Interpretation;
  /** Whether anything but unplaced words was recorded. */
  changed = false;
  /** The model that gave the update in hand, if one did. */
  by?: Engine;
  #count = 0;

  constructor({ sheet, asks, text }: Exchange, turn: number, heard: Interpretation, content: IntakeContent) {
    this.sheet = sheet;
    this.content = content;
    this.asks = asks;
    this.text = text;
    this.turn = turn;
    this.heard = heard;
  }

  /** A new answer that cites its words. Its id is what the note and the clinician's edits refer to. */
  answer(quote: string, value: AnswerValue = {}): Answer {
    const answer: Answer = { id: this.#nextId(), ...value };
    SOURCE.set(answer, { ...(this.by ?? { engine: this.heard.engine }), turn: this.turn, quote });
    this.changed = true;
    return answer;
  }

  /** Adds words to an answer, unless it cites them already. */
  remark(answer: Answer, quote: string): void {
    const said = [SOURCE.get(answer), ...REMARK.all(answer)];
    if (!said.some((earlier) => earlier?.quote?.includes(quote))) REMARK.add(answer, { turn: this.turn, quote });
  }

  /** Keeps words that have no place in the form, for the clinician to read. */
  keep(quote: string, turn = this.turn): void {
    const { response } = this.sheet;
    const [ask] = this.asks;
    if (WORDS.all(response).some((words) => words.quote === quote)) return;
    WORDS.add(response, { id: this.#nextId(), turn, quote, linkId: ask?.doubted ? undefined : ask?.field.item.linkId });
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
