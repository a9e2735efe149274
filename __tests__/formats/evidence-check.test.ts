import { checkEvidence } from '../../src/formats/evidence-check.js'

const ZIP = 'PK\x03\x04 entries PK\x05\x06 directory'

async function check(
  content: Parameters<typeof checkEvidence>[1],
  text: string,
  isRepeated = false,
  mayBeProxys = false,
) {
  return checkEvidence([Buffer.from(text, 'latin1')], content, isRepeated, mayBeProxys).then(
    () => 'whole',
    (error) => error.message,
  )
}

test.each([
  ['cef', '', 'whole'],
  ['ndjson', '', 'empty'],
  ['ndjson', '{"action":"a"}\n{"action":"b"}\n', 'whole'],
  ['cef', '<134>Mar  1 00:00:00 portal CEF:0|a|b\r\n', 'whole'],
  ['ndjson', '{"action":"a"}\n{"act', 'cut off'],
  ['cef', '<134>Mar  1 00:00:00 portal CEF:0|a', 'cut off'],
  ['ndjson', '<!DOCTYPE html><title>Sign in</title>\n', 'error page'],
  ['cef', '<Error><Code>SlowDown</Code></Error>\n', 'error page'],
  ['cef', 'Blocked by policy\n', 'error page'],
  ['ndjson', '{"message":"Bad gateway"}\n', 'error page'],
  ['ndjson', '{"status":"ok"}\n', 'error page'],
  ['binary', 'PK\x03\x04 entr\n', 'cut off'],
  ['csv', 'a,b\n1,2\n', 'whole'],
  ['csv', 'a,b\n1', 'cut off'],
  ['pdf', '%PDF-1.7 pages %%EOF\n', 'whole'],
  ['pdf', '%PDF-1.7 pages\n', 'cut off'],
  ['binary', ZIP, 'whole'],
  ['binary', '', 'empty'],
] as const)('a %s of %j: %s', async (content, text, outcome) => {
  expect(await check(content, text)).toContain(outcome)
})

test('an open last line that comes twice is taken for a CSV file, but not for a log', async () => {
  expect(await check('csv', 'a,b\n1,2', true)).toBe('whole')
  expect(await check('ndjson', '{"action":"a"}\n{"act', true)).toContain('cut off')
})

test.each([
  ['json', '{"bomFormat":"CycloneDX"}', 'whole'],
  ['json', '{"action":"block","details":{"report":1}}', 'no report'],
  ['csv', 'id,cvss-ver,cvss-score\n', 'whole'],
  ['csv', '', 'whole'],
  ['csv', 'Sorry, this site is blocked, by policy.\n', 'error page'],
  ['csv', '{"action":"block","rule":1,"id":2}', 'error page'],
  ['binary', ZIP, 'whole'],
  ['binary', 'Acc\xe8s refus\xe9\n', 'error page'],
] as const)('where a proxy may have sent it, a %s of %j: %s', async (content, text, outcome) => {
  expect(await check(content, text, true, true)).toContain(outcome)
  expect(await check(content, text, true)).toBe('whole')
})
