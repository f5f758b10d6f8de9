// Markup in which whatever is not itself markup stays text.
export interface Markup {
  source: string;
}

type Content = Markup | string | number | false | undefined | Content[];

/** With the characters that a terminal would obey, since the page may be printed to one. */
const SPECIAL = /[&<>"'\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (typeof content === 'object') return content.source;
  return String(content).replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: parts.map((part, index) => part + sourceOf(contents[index])).join('') };
}
