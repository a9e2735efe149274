import { PassThrough } from 'node:stream'
import { confirm } from '../../src/cli/confirm.js'
import { Terminal } from '../../src/cli/terminal.js'

function capture() {
  const written = { out: '', err: '' }
  const terminal = new Terminal({ out: (text) => (written.out += text), err: (text) => (written.err += text) })
  return { terminal, written }
}

describe('lines', () => {
  test('results and progress go to different streams', () => {
    const { terminal, written } = capture()
    terminal.out('result')
    terminal.log.info('progress')
    terminal.log.debug('hidden')
    terminal.showsDebug = true
    terminal.log.debug('shown')
    expect(written).toEqual({ out: 'result\n', err: 'progress\ndebug: shown\n' })
  })

  test('text cannot become a workflow command', () => {
    const { terminal, written } = capture()
    terminal.out('::error::one\n::error::two ##[error]three')
    expect(written.out).toBe(': :error::one ::error::two ## [error]three\n')
  })

  test('a secret is masked, also one split by an invisible character', () => {
    const { terminal, written } = capture()
    terminal.secrets.add('hunter22')
    terminal.log.info('hunter22 and hunt\u200ber22')
    expect(written.err).toBe('*** and ***\n')
  })
})

describe('JSON', () => {
  test('parses back, with nothing in it that a runner or a terminal acts on', () => {
    const { terminal, written } = capture()
    const value = { '##[key]': ['###[error]x', '##VSO[task]', '\n::error::y', '\u009b2J\u2028\u202e\u{e0001}', 'é日'] }
    terminal.json(value)
    expect(JSON.parse(written.out)).toEqual(value)
    expect(written.out).not.toMatch(/##(vso)?\[|^\s*::|[\u009b\u2028\u202e\u{e0001}]/imu)
    expect(written.out).toContain('é日')
  })

  test('stays valid when a secret looks like part of its syntax', () => {
    const { terminal, written } = capture()
    terminal.secrets.add('1234')
    terminal.json({ size: 12345, text: 'pin 1234', nested: [{ 1234: true }] })
    expect(JSON.parse(written.out)).toEqual({ size: 12345, text: 'pin ***', nested: [{ '***': true }] })
  })
})

describe('the question before a delete', () => {
  function ask(typed, signal = new AbortController().signal) {
    const { terminal, written } = capture()
    const input = new PassThrough()
    if (typed !== undefined) input.end(typed)
    return { written, answered: confirm('Delete', 'the project shop', terminal, signal, input) }
  }

  test.each(['y\n', ' YES \r\n'])('%j is consent', async (typed) => {
    const { written, answered } = ask(typed)
    await answered
    expect(written).toEqual({ out: '', err: 'Delete the project shop? This cannot be undone. [y/N] ' })
  })

  test.each(['\n', 'n\n', 'yesterday\n', 'no\ny\n', ''])('%j is not', async (typed) => {
    await expect(ask(typed).answered).rejects.toThrow('Nothing was deleted.')
  })

  test('Ctrl-C is not', async () => {
    const controller = new AbortController()
    const { answered } = ask(undefined, controller.signal)
    controller.abort()
    await expect(answered).rejects.toThrow('Nothing was deleted.')
  })
})
