import type { ReactElement } from 'react';

export const BULLET = '• ';

/** A paragraph for each line, and a list for each run of bulleted lines. */
function blocksOf(text: string): (string | string[])[] {
  const blocks: (string | string[])[] = [];
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const last = blocks.at(-1);
    if (!line.startsWith(BULLET)) blocks.push(line);
    else if (Array.isArray(last)) last.push(line.slice(BULLET.length));
    else blocks.push([line.slice(BULLET.length)]);
  }
  return blocks;
}

/** In a summary, each item is "Label: what was said". */
function Item({ text }: { text: string }): ReactElement {
  const label = /^.*?(?::(?= )|：)/.exec(text)?.[0] ?? '';
  return (
    <li>
      {label && <strong>{label}</strong>}
      {text.slice(label.length)}
    </li>
  );
}

export function MessageText({ text }: { text: string }): ReactElement {
  return (
    <div className="message-text">
      {blocksOf(text).map((block, index) =>
        Array.isArray(block) ? (
          <ul key={index}>
            {block.map((item, position) => (
              <Item key={position} text={item} />
            ))}
          </ul>
        ) : (
          <p key={index}>{block}</p>
        ),
      )}
    </div>
  );
}
