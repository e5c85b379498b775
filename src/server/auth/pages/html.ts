import escapeHtml from 'escape-html';

/** Markup that is safe to send. Only the `html` tag makes it. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content !== 'object') return escapeHtml(String(content));
  return 'markup' in content ? content.markup : content.map(render).join('');
}

/** A template in which every value is escaped, unless it is itself `Html`. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: String.raw({ raw: parts }, ...values.map(render)) };
}
