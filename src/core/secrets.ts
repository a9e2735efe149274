import { parseUrl } from './url.js'

/** Shorter values would mask ordinary words and numbers. */
const MIN_LENGTH = 4
/** A shorter secret can be part of a name or a hash by chance. No token is so short. */
const MIN_UNMISTAKABLE_LENGTH = 16

export const MASK = '***'

/** The secrets of a run. The runner masks only its own log; this also covers files, comments and the CLI. */
export class Secrets {
  private spellings: string[] = []

  constructor(private readonly onAdd: (secret: string) => void = () => undefined) {}

  add(secret: string | undefined): void {
    if (secret === undefined || secret.length < MIN_LENGTH || this.spellings.includes(secret)) return
    this.onAdd(secret)
    const wellFormed = Buffer.from(secret).toString()
    const spellings = [secret, encodeURIComponent(wellFormed), JSON.stringify(secret).slice(1, -1), btoaUtf8(secret)]
    this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length)
  }

  /** Registers what an address can carry: its password and the signature in its query. */
  addAddress(address: string): void {
    const url = parseUrl(address)
    if (url === null || (url.search === '' && url.password === '')) return
    this.add(address)
    this.add(url.search.slice(1))
    this.add(url.password)
    for (const [name, value] of url.searchParams) {
      if (/sig|token|credential|key|secret|auth|pass/i.test(name) && !/headers$/i.test(name)) this.add(value)
    }
  }

  redact(text: string): string {
    return this.spellings.reduce((rest, secret) => rest.replaceAll(secret, MASK), text)
  }

  /** For what a later step looks things up by. A password `shop` must not garble the project of `acme/shop`. */
  redactName(name: string): string {
    return this.spellings.some((secret) => secret.length >= MIN_UNMISTAKABLE_LENGTH && name.includes(secret))
      ? this.redact(name)
      : name
  }
}

export function btoaUtf8(text: string): string {
  return Buffer.from(text).toString('base64')
}
