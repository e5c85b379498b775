// How figures and their origin are worded, in the report and on the terminal.
import type { Estimate, Group, Measure, Result } from '../results.js';

export function figure(value: number, unit: Measure['unit'], isSigned = unit === 'points'): string {
  const digits = unit === 'number' ? (Math.abs(value) < 0.1 ? 4 : 2) : 1;
  const shown = new Intl.NumberFormat('en', {
    minimumFractionDigits: unit === 'number' ? 0 : digits,
    maximumFractionDigits: digits,
    signDisplay: isSigned ? 'exceptZero' : 'auto',
  }).format(unit === 'number' ? value : value * 100);
  return unit === 'share' ? `${shown}%` : shown;
}

export function intervalOf({ low, high }: Estimate, unit: Measure['unit'], isSigned?: boolean): string {
  // Cases that all agree leave the bootstrap no spread, which is not certainty.
  return low === undefined || high === undefined || low === high
    ? ''
    : `${figure(low, unit, isSigned)} to ${figure(high, unit, isSigned)}`;
}

const ORIGIN_NAMES: Record<Result['origin'], string> = {
  simulated: 'Simulation',
  outside: 'Outside data',
  undeclared: 'Origin not declared',
};

/** Where a group's figures come from. Cases from outside do not make a played interview real. */
export function basisOf({ origin, imputed }: Result, { played }: Pick<Group, 'played'> = {}): string {
  if (!played) return ORIGIN_NAMES[origin];
  const basis = origin === 'simulated' ? ORIGIN_NAMES[origin] : `${ORIGIN_NAMES[origin]}, simulated patient`;
  return imputed ? `${basis}, imputed text` : basis;
}

const PLAYED_BY: Record<string, string> = {
  script: 'played from the script',
  virtual: 'played by the virtual patient',
};

export const headingOf = ({ title, player }: Result): string => (player ? `${title}, ${PLAYED_BY[player]}` : title);

export const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];
