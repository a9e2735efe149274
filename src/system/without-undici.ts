// `paths` in tsconfig.json makes the bundles import this file instead of `undici`. The @actions packages load that HTTP
// library at start-up, but all our requests go through system/http.ts, so it would never be used. It would add 900 KiB
// to each bundle and about 40 ms to each start, which is all that the target in docs/performance.md has to spare.
// A test fails if those packages come to import more of it.

/** `@actions/github` makes one as it loads, whenever a proxy is set. */
export class ProxyAgent {}

export function fetch(): never {
  throw new Error('Requests go through system/http.ts, not through the toolkit.')
}
