/** The stretches of a message between punctuation marks. */
export const clausesOf = (text: string): string[] =>
  text.split(/[,;!?，。；！？\n]|\.(?!\d)/).map((clause) => clause.trim());

export const clauseWith = (words: string, text: string): string =>
  clausesOf(text).find((clause) => clause.includes(words)) ?? words;
