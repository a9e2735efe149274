/** What the schemas of the result are made of. They give the types, read `result-file` and make its JSON Schema. */

import * as v from 'valibot'

export const text = v.string()
export const texts = v.array(text)
export const maybeText = v.nullable(text)
export const count = v.number()
export const flag = v.boolean()

/** Keywords are read in any letter case. */
export function keyword<const Words extends readonly string[]>(words: Words): v.GenericSchema<string, Words[number]> {
  return v.pipe(v.string(), v.toLowerCase(), v.picklist(words))
}
