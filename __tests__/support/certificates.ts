import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Makes a private authority in `folder`, and its certificate for `names`, such as `DNS:service.test`. */
export function makeCertificates(folder: string, names: string[]) {
  const openssl = (command: string) => execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'pipe' })
  const sections = ['[req]', 'distinguished_name=dn', '[dn]', '[ca]', 'basicConstraints=critical,CA:TRUE', '[server]']
  writeFileSync(join(folder, 'openssl.cnf'), [...sections, `subjectAltName=${names.join(',')}`, ''].join('\n'))
  const request = 'req -config openssl.cnf -newkey rsa:2048 -nodes'
  openssl(`${request} -x509 -extensions ca -days 2 -subj /CN=authority -keyout ca.key -out ca.pem`)
  openssl(`${request} -subj /CN=server -keyout server.key -out server.csr`)
  openssl(
    'x509 -req -sha256 -in server.csr -CA ca.pem -CAkey ca.key -set_serial 1 -days 2 ' +
      '-extfile openssl.cnf -extensions server -out server.pem',
  )
  const [key, cert] = ['server.key', 'server.pem'].map((name) => readFileSync(join(folder, name)))
  return { authorityFile: join(folder, 'ca.pem'), tls: { key, cert } }
}
