function probe(): boolean {
  try {
    return sessionStorage.length >= 0;
  } catch {
    return false;
  }
}

/** False in a browser that denies a frame of another site its storage along with its cookies. */
export const HAS_STORAGE = probe();

// The review's components expect storage. Without it, what they keep lasts as long as the page.
if (!HAS_STORAGE) {
  const items = new Map<string, string>();
  const value: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, item) => void items.set(key, item),
    removeItem: (key) => void items.delete(key),
  };
  Object.defineProperty(window, 'sessionStorage', { value });
}
