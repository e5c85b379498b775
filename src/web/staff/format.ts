import type { Patient } from '@medplum/fhirtypes';
import { differenceInDays, differenceInMonths, differenceInYears, format, isToday, parseISO } from 'date-fns';
import type { PatientBanner } from '../../workflows/worklist/views.js';

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lower case without accents, for matching what someone types. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A day, or a moment, with the month by name so that no reader swaps it with the day. */
export function formatDay(day: string): string {
  return day.length < 'YYYY-MM-DD'.length ? day : format(parseISO(day), 'd MMM yyyy');
}

export function formatMoment(instant: string): string {
  const time = new Date(instant).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return `${isToday(instant) ? 'today' : formatDay(instant)} at ${time}`;
}

export function formatTimeSince(instant: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(instant)) / 60_000);
  if (minutes < 1) return 'Just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return `${count(Math.floor(minutes / (24 * 60)), 'day')} ago`;
}

function formatAge(birthDate: string): string {
  const [now, born] = [new Date(), parseISO(birthDate)];
  const months = differenceInMonths(now, born);
  if (months >= 24) return `${differenceInYears(now, born)} y`;
  return months >= 3 ? count(months, 'month') : count(differenceInDays(now, born), 'day');
}

/** "42 y · Female · Born 7 Mar 1984" */
export function describePatient({ birthDate, gender }: PatientBanner): string {
  const sex = gender && (gender === 'unknown' ? 'Sex unknown' : capitalize(gender));
  const born = birthDate ? `Born ${formatDay(birthDate)}` : 'No date of birth';
  return [birthDate && formatAge(birthDate), sex, born].filter(Boolean).join(' · ');
}

export function bannerOf({ id = '', name: names = [], birthDate, gender }: Patient): PatientBanner {
  const name = names.find(({ use }) => use === 'official') ?? names[0];
  const spelt = [...(name?.given ?? []), name?.family].filter(Boolean).join(' ');
  return { id, name: spelt || name?.text || 'Unnamed patient', birthDate, gender };
}
