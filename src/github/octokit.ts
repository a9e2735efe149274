import { Octokit } from '@octokit/core'
import { paginateRest } from '@octokit/plugin-paginate-rest'

/** The toolkit's client would add a method for each of GitHub's thousand routes, and 10 ms to each start. */
export const GitHub = Octokit.plugin(paginateRest)

/** As much of a `Response` as Octokit reads. To make a real one, Node first loads its whole `fetch`, in 30 ms. */
export function responseOf(data: unknown, link: string): object {
  const headers = new Map([
    ['content-type', 'application/json'],
    ['link', link],
  ])
  return { status: 200, url: '', headers, text: () => Promise.resolve(JSON.stringify(data)) }
}
