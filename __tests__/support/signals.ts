/** On Windows, `child.kill` ends a process at once. No handler runs, and there is no exit code. */
export const HAS_SIGNALS = process.platform !== 'win32'
