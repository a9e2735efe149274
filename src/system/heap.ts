import { setFlagsFromString } from 'node:v8'

/**
 * V8 lets the heap grow up to fourfold between full collections, so one large report's remains are still there when
 * the next is read: the benchmark's two reports then take 460 MB, and its target is 400. An action cannot pass flags
 * to Node, so this one is set at run time.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30')
}
