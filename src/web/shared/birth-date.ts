export interface DateParts {
  day: string;
  /** From "1" to "12", or empty. */
  month: string;
  year: string;
}

export type DateReading = { date: string; problem?: undefined } | { date?: undefined; problem: string };

export const NO_DATE: DateParts = { day: '', month: '', year: '' };

const EARLIEST_YEAR = 1900;

export function isBlank({ day, month, year }: DateParts): boolean {
  return !(day.trim() || month || year.trim());
}

/** The date as YYYY-MM-DD, or what is wrong with it. A slip caught here costs the patient none of their tries. */
export function readBirthDate(parts: DateParts): DateReading {
  const [day, year] = [parts.day.trim(), parts.year.trim()];
  if (!day || !parts.month || !year) return { problem: 'Enter the day, month and year.' };
  if (!/^\d{4}$/.test(year)) return { problem: 'Enter the year as four digits, such as 1984.' };
  if (Number(year) < EARLIEST_YEAR) return { problem: `The year must be ${EARLIEST_YEAR} or later.` };
  if (!/^\d{1,2}$/.test(day)) return { problem: 'Enter the day as a number, such as 7.' };
  const date = new Date(Number(year), Number(parts.month) - 1, Number(day));
  if (date.getDate() !== Number(day)) return { problem: `That month has no day ${Number(day)}.` };
  if (date > new Date()) return { problem: 'The date of birth cannot be in the future.' };
  return { date: `${year}-${parts.month.padStart(2, '0')}-${day.padStart(2, '0')}` };
}
