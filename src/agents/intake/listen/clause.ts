/** The stretch between punctuation marks that holds these words. */
export const clauseWith = (words: string, text: string): string =>
  (text.split(/[,;!?，。；！？\n]|\.(?!\d)/).find((clause) => clause.includes(words)) ?? words).trim();
