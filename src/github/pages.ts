import { FormatError, GateError } from '../core/errors.js'
import { parseUrl } from '../core/url.js'

export const PAGE_SIZE = 100

const linked = (link: string, rel: string): number =>
  Number(new RegExp(`[?&]page=(\\d+)[^>]*>;\\s*rel="${rel}"`).exec(link)?.[1] ?? 0)

const linkTo = (next: string | undefined): string => (next === undefined ? '' : `<${next}>; rel="next"`)

/** Holds each page of one list against what the pages before it announced, so that a list cannot end early unnoticed. */
export class Pages {
  private announced = 0
  private previous = ''

  /** Gives the `Link` header to follow. */
  accept(address: string, link: string, entries: readonly unknown[]): string {
    const url = new URL(address)
    const next = /<([^<>]+)>;\s*rel="next"/.exec(link)?.[1]
    // Octokit follows any link to a next page, and sends the token along.
    if (next !== undefined && parseUrl(next)?.origin !== url.origin) {
      throw new GateError('Its next page is on another host.', 'Check `GITHUB_API_URL`.')
    }
    const number = Number(url.searchParams.get('page') ?? 1)
    const isLost = entries.length === 0 && (number <= this.announced || next !== undefined)
    const endsEarly = link === '' && number < this.announced && entries.length < PAGE_SIZE
    if (isLost || endsEarly) {
      throw new FormatError(`Page ${number} of the list has ${entries.length} entries, where more were announced.`)
    }
    this.announced = Math.max(this.announced, linked(link, 'next'), linked(link, 'last'))
    if (link !== '' || entries.length !== PAGE_SIZE) return linkTo(next)

    // A full page may have lost its header on the way. One that repeats comes from a server that does not page.
    const content = JSON.stringify(entries)
    if (content === this.previous) return ''
    this.previous = content
    url.searchParams.set('page', String(number + 1))
    return linkTo(url.href)
  }
}
