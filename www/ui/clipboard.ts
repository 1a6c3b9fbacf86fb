/** Returns whether the browser allowed it. Safari does only if nothing was awaited since the click. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
