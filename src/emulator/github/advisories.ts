import { json } from '../http/reply.js'
import { route, type Route } from '../http/route.js'
import { notFound, type GitHubApi } from './api.js'

/** The global advisory database, which needs no token. */
export function advisoryRoutes(api: GitHubApi): Route[] {
  return [
    route('get-advisory', 'GET', `${api.prefix}/advisories/{id}`, (call) => {
      if (call.request.headers.authorization) api.identify(call)
      const { id = '' } = call.params
      const cve = api.github.advisories.get(id)
      return cve === undefined ? notFound() : json(200, { ghsa_id: id, cve_id: cve, type: 'reviewed' })
    }),
  ]
}
