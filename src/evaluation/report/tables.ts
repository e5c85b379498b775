import type { Group, Listing, Measure } from '../results.js';
import { bar } from './charts.js';
import type { Compare, Comparison } from './comparison.js';
import { distinct, figure, intervalOf } from './figures.js';
import { type Html, html } from './html.js';

const MOST_ROWS_LISTED = 2000;

/** A wide table scrolls by itself, and can be reached from the keyboard. */
export const scrolling = (content: Html): Html => html`<div class="scroll" tabindex="0">${content}</div>`;

function earlier({ before, change }: Comparison, { unit }: Measure): Html {
  const changeUnit = unit === 'share' ? 'points' : unit;

  const interval = change?.value ? intervalOf(change, changeUnit, true) : '';
  const isClear = interval !== '' && ((change?.low ?? 0) > 0 || (change?.high ?? 0) < 0);
  const moved = change?.value
    ? `${figure(change.value, changeUnit, true)}${interval && ` (${interval})`}`
    : 'no change';
  return html`<small class="earlier ${isClear && 'clear'}"
    >Earlier ${figure(before.value, unit)}${change && `, ${moved}`}</small
  >`;
}

/** Shares have one scale everywhere. Differences, counts and marks have that of their table, and other numbers none. */
function domainOf({ unit }: Measure, { measures }: Group): [number, number] | undefined {
  if (unit === 'share') return [0, 1];
  if (measures.length === 1) return undefined;
  if (unit === 'number' && measures.some((other) => other.unit !== unit || other.row === 'Total')) return undefined;
  const ends = measures.flatMap(({ estimate }) =>
    estimate ? [estimate.low ?? estimate.value, estimate.high ?? estimate.value] : [],
  );
  const reach = Math.max(...ends.map(Math.abs)) || 1;
  return [unit === 'points' ? -reach : 0, reach];
}

function cell(measure: Measure | undefined, group: Group, compare?: Compare): Html {
  if (!measure?.estimate) return html`<td class="zero">${measure ? 'no cases' : ''}</td>`;
  const { estimate, unit, n } = measure;
  const [interval, domain, comparison] = [
    intervalOf(estimate, unit),
    domainOf(measure, group),
    compare?.(group, measure),
  ];
  return html`<td>
    <b>${figure(estimate.value, unit)}</b>
    ${interval && html`<small>${interval}, n&nbsp;=&nbsp;${Math.round(n)}</small>`} ${domain && bar(estimate, domain)}
    ${comparison && earlier(comparison, measure)}
  </td>`;
}

export function measureTable(group: Group, compare?: Compare): Html {
  const { measures } = group;
  const columns = distinct(measures.map(({ column }) => column));
  const line = (row: string): Html =>
    html`<tr>
      <th scope="row">${row}</th>
      ${columns.map((column) =>
        cell(
          measures.find((one) => one.row === row && one.column === column),
          group,
          compare,
        ),
      )}
    </tr>`;
  const head = html`<thead>
    <tr>
      <td></td>
      ${columns.map((column) => html`<th scope="col">${column}</th>`)}
    </tr>
  </thead>`;
  return scrolling(
    html`<table class="measures">
      ${columns.some(Boolean) && head}
      <tbody>
        ${distinct(measures.map(({ row }) => row)).map(line)}
      </tbody>
    </table>`,
  );
}

export function textTable({ columns, rows }: Omit<Listing, 'title'>): Html {
  const lines = rows.slice(0, MOST_ROWS_LISTED).map(
    (row) =>
      html`<tr>
        ${row.map((text) => html`<td>${text}</td>`)}
      </tr>`,
  );
  return html`${scrolling(
    html`<table class="listing">
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>`,
  )}
  ${rows.length > lines.length && html`<p class="note">The first ${lines.length} rows. results.json has them all.</p>`}`;
}
