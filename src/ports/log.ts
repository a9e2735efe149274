/** Lines for whoever watches the run. An implementation redacts secrets and makes each message one inert line. */
export interface Log {
  debug(message: string): void
  info(message: string): void
}
