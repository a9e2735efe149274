/** Zero-width spaces, soft hyphens and bidi controls are among these. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

/** Without the characters that a paste brings along and no reader sees. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, '')
}
