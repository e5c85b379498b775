import { SaxesParser, type SaxesTagNS } from 'saxes';
import { LIMITS } from '../limits.js';

const XHTML = 'http://www.w3.org/1999/xhtml';
const words = (list: string): Set<string> => new Set(list.split(/\s+/));

// The formatting elements and attributes of HTML 4 that R4's invariant txt-1 allows.
const ELEMENTS = words(`a abbr acronym address b bdo big blockquote br caption cite code col colgroup dd dfn div dl dt
  em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre q samp small span strong sub sup table tbody td tfoot th thead tr tt ul
  var`);
const ATTRIBUTES =
  words(`abbr accesskey align alt axis bgcolor border cellhalign cellpadding cellspacing cellvalign char
  charoff charset cite class colspan compact coords dir frame headers height href hreflang hspace id lang longdesc name
  nowrap rel rev rowspan rules scope shape span src start style summary tabindex title type valign value vspace width
  xml:lang xml:space xmlns`);
const LINKS = words('href src cite longdesc');
const SAFE_LINK = /^(https?:|ftp:|mailto:|tel:|urn:|data:image\/(png|jpeg|gif|webp);|(?![a-z][a-z0-9+.-]*:))/i;
const ACTIVE_STYLE = /script:|expression\(|@import|\\|\/\*/i;

function tagFault({ name, uri, attributes }: SaxesTagNS, depth: number): string | undefined {
  if (uri !== XHTML || (depth === 1 && name !== 'div')) return `must be one <div xmlns="${XHTML}">`;
  if (depth > LIMITS.nesting) return `nests deeper than ${LIMITS.nesting} levels`;
  if (!ELEMENTS.has(name)) return `must not hold <${name}>`;
  for (const { name: attribute, value } of Object.values(attributes)) {
    // Browsers skip spaces and control characters inside a scheme.
    const compact = value.replace(/[\s\p{Cc}]/gu, '');
    if (!ATTRIBUTES.has(attribute)) return `must not hold the attribute ${attribute}`;
    if (LINKS.has(attribute) && !SAFE_LINK.test(compact)) return `holds an unsafe link in ${attribute}`;
    if (attribute === 'style' && ACTIVE_STYLE.test(compact)) return 'holds a style that could run a script';
  }
  return undefined;
}

class NarrativeFault extends Error {}

function refuse(fault: string | undefined): void {
  if (fault) throw new NarrativeFault(fault);
}

/** What makes a narrative malformed, or unsafe to show as HTML. An empty one passes: published forms have them. */
export function narrativeFault(div: string): string | undefined {
  const parser = new SaxesParser({ xmlns: true });
  let depth = 0;
  parser.on('opentag', (tag) => refuse(tagFault(tag, ++depth)));
  parser.on('closetag', () => depth--);
  // An HTML parser ends these earlier than an XML parser does, so markup could hide inside them.
  parser.on('comment', (text) => refuse(/^-?>/.test(text) ? 'holds a malformed comment' : undefined));
  for (const event of ['cdata', 'doctype', 'processinginstruction'] as const) {
    parser.on(event, () => refuse('must hold only elements, text and comments'));
  }
  parser.on('error', ({ message }) => refuse(`is not well-formed XHTML (${message})`));
  try {
    parser.write(div).close();
  } catch (error) {
    if (error instanceof NarrativeFault) return error.message;
    throw error;
  }
  return undefined;
}
