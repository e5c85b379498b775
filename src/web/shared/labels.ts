/** Gives a label, with its {braces} filled in. */
export type Say = (key: string, values?: Record<string, string | number>) => string;

export function saying(labels: Record<string, string>): Say {
  return (key, values = {}) => (labels[key] ?? key).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
