/** A run of tokens: `from` is the first, and `to` is one past the last. */
export interface Span {
  from: number;
  to: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.from < b.to && b.from < a.to;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

/** The shortest span that holds them all. */
export function cover(first: Span, ...others: (Span | undefined)[]): Span {
  const spans = [first, ...others.filter((span) => span !== undefined)];
  return { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) };
}

/** The tokens between two spans, in whichever order they come. */
export function between(a: Span, b: Span): Span {
  const from = Math.min(a.to, b.to);
  return { from, to: Math.max(from, a.from, b.from) };
}

/** The part of `outer` that comes before `inner`. */
export function before(inner: Span, outer: Span): Span {
  return { from: outer.from, to: inner.from };
}

/** The part of `outer` that comes after `inner`. */
export function after(inner: Span, outer: Span): Span {
  return { from: inner.to, to: outer.to };
}

export function lengthOf({ from, to }: Span): number {
  return Math.max(0, to - from);
}

export function positions(span: Span): number[] {
  const all: number[] = [];
  for (let at = span.from; at < span.to; at++) all.push(at);
  return all;
}

export function inOrder<Item extends Span>(spans: Item[]): Item[] {
  return spans.toSorted((a, b) => a.from - b.from);
}

export function within<Item extends Span>(outer: Span, spans: Item[]): Item[] {
  return spans.filter(({ from }) => outer.from <= from && from < outer.to);
}
