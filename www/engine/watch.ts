/** How long work reports its progress, and hears that it was cancelled. */
export interface Watch {
  signal: AbortSignal;
  onProgress(share: number): void;
}
