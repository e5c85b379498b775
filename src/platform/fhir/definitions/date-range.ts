/** The first and last millisecond that a date or time covers. */
export interface DateRange {
  low: number;
  high: number;
}

const DATE_TIME =
  /^(?!0000)(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d|60)(?:\.(\d+))?)?(Z|[+-](?:(?:0\d|1[0-3]):[0-5]\d|14:00))?)?)?)?$/;

/** Unlike `Date.UTC`, this does not read the year 50 as 1950. */
const midnight = (year: number, month: number, day: number): number => new Date(0).setUTCFullYear(year, month - 1, day);

/** Reads a date of any precision, or gives undefined if there is no such date. Without a zone it is in UTC. */
export function dateRange(text: string): DateRange | undefined {
  const match = DATE_TIME.exec(text);
  if (!match) return undefined;
  const [, year, month, day, hour, minute, second, fraction, zone = 'Z'] = match;
  const [y, m, d] = [Number(year), Number(month ?? 1), Number(day ?? 1)];
  const start = midnight(y, m, d);
  if (new Date(start).getUTCMonth() !== m - 1) return undefined;
  if (!hour) {
    const next = day ? midnight(y, m, d + 1) : month ? midnight(y, m + 1, 1) : midnight(y + 1, 1, 1);
    return { low: start, high: next - 1 };
  }
  const offset = zone === 'Z' ? 0 : Number(`${zone[0]}1`) * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(4)));
  const seconds = (Number(hour) * 60 + Number(minute) - offset) * 60 + Number(second ?? 0);
  const low = start + seconds * 1000 + Number((fraction ?? '').slice(0, 3).padEnd(3, '0'));
  const length = second ? 10 ** Math.max(0, 3 - (fraction?.length ?? 0)) : 60_000;
  return { low, high: low + length - 1 };
}
