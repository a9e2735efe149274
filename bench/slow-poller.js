// The baseline for waiting: uploads a file, then asks for its checks every 30 s.
import { readFileSync } from 'node:fs'
import { request } from 'node:https'

const [api, path, file] = process.argv.slice(2)
const headers = { authorization: `Bearer ${process.env.INPUT_TOKEN}` }
const send = (route, options, body) =>
  new Promise((resolve, reject) => {
    const answered = (answer) => answer.resume().on('end', () => resolve(answer.statusCode))
    request(`${api}/${route}/${path}`, options, answered).on('error', reject).end(body)
  })

const upload = {
  ...headers,
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment; filename=a',
}
if ((await send('scan', { method: 'POST', headers: upload }, readFileSync(file))) !== 201) process.exit(1)
while ((await send('checks', { headers })) === 202) await new Promise((resolve) => setTimeout(resolve, 30_000))
