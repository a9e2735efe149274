// tsconfig.json puts this in the place of `undici`. The toolkit imports that library for requests of its own, which we
// never let it send. It would be half of the bundle, and a third of the time before the first request.

/** `@actions/github` makes one as it loads, whenever a proxy is set. */
export class ProxyAgent {}

export function fetch(): never {
  throw new Error('Requests go through system/http.ts, not through the toolkit.')
}
