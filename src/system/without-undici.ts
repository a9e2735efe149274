// `paths` in tsconfig.json makes the bundles import this file instead of `undici`. `@actions/http-client` loads that
// library at start-up, but it would never be used. It would add 900 KiB to each bundle and about 40 ms to each start.
// A test fails if the toolkit comes to import more of it.

export class ProxyAgent {
  constructor() {
    throw new Error('Requests go through system/http.ts, not through the toolkit.')
  }
}
