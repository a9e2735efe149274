/** Bytes to send. Each attempt opens them afresh. */
export interface Payload {
  size: number
  open(): AsyncIterable<Uint8Array>
}
