// Markup in which every value is escaped unless it is markup itself.
import escapeHtml from 'escape-html';

export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Content = Html | string | number | false | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  return content ? escapeHtml(content) : '';
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, at) => part.replace(/\s+/g, ' ') + render(values[at])).join(''));
}
