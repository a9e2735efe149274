import { Writable } from 'node:stream'

/** Ends the process without waiting for requests that nothing needs any more, but not before its output is out. */
export async function exitWhenFlushed(): Promise<never> {
  // The CLI replaces `stdout.write`, so the stream's own is called.
  const flushed = (stream: Writable): Promise<unknown> =>
    new Promise((resolve) => Writable.prototype.write.call(stream, '', 'utf8', resolve))
  await Promise.all([flushed(process.stdout), flushed(process.stderr)])
  process.exit()
}
