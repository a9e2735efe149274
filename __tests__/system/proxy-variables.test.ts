import { respellProxyVariables } from '../../src/system/proxy-variables.js'

test.each([
  ['http://a%40b:c%2Fd@proxy.test:3128/', 'http://a%40b:c%2Fd@proxy.test:3128/'],
  ['https://proxy.test', 'https://proxy.test'],
  ['proxy.test:3128\n', 'http://proxy.test:3128'],
  ['user:word@proxy.test:3128', 'http://user:word@proxy.test:3128'],
  ['http://user:100%sure@proxy.test', 'http://user:100%25sure@proxy.test'],
])('%j is read as %s', (typed, address) => {
  const environment = { https_proxy: typed }
  expect([respellProxyVariables(environment), environment]).toStrictEqual([[], { https_proxy: address }])
})

test.each(['socks5://proxy.test', 'http://user:a#b@proxy.test', 'user:12/34@proxy.test', 'user:%ff@proxy.test'])(
  '%s is dropped with a warning',
  (typed) => {
    const environment = { HTTP_PROXY: typed }
    expect(respellProxyVariables(environment)).toEqual([expect.stringMatching(/^`HTTP_PROXY` .* ignored/)])
    expect(environment.HTTP_PROXY).toBe('')
  },
)

test('a leading `*.` in `no_proxy` means the subdomains', () => {
  const environment = { no_proxy: '*.a.test, *.b.test,c.test', NO_PROXY: '*' }
  respellProxyVariables(environment)
  expect(environment).toEqual({ no_proxy: '.a.test,.b.test,c.test', NO_PROXY: '*' })
})
